import {
  AUTO_RESOLVE_MODES,
  type AutoResolve,
  CONFLICT_STATES,
  type Conflict,
  type ConflictState,
  MnemosError,
} from "@mnemos/core";
import { type Command, Option } from "commander";
import { limitOption } from "../arguments.js";
import { type Session, withSession } from "../session.js";
import { checkView, conflictData, conflictView, listView } from "../terminal/views.js";

export function addReviewCommands(program: Command): void {
  program
    .command("conflicts")
    .description("list conflicts, newest first; without --user, everyone's")
    .addOption(new Option("--state <state>", "only this state; pending is the review queue").choices(CONFLICT_STATES))
    .addOption(limitOption().default(100))
    .option("--cursor <cursor>", "go on where the previous page ended")
    .action(conflicts);
  program
    .command("resolve")
    .description("keep one side of a conflict, or both")
    .argument("<conflict-id>")
    .requiredOption("--keep <side>", "older, newer, both, or a memory's id")
    .action(resolve);
  program.command("undo").description("take back a conflict's latest decision").argument("<conflict-id>").action(undo);
  program
    .command("check")
    .description("look for contradictions across tiers; without --user, everyone's")
    .addOption(
      new Option("--auto-resolve <mode>", "what to do with them (default: as configured, or flag)").choices(
        AUTO_RESOLVE_MODES,
      ),
    )
    .action(check);
}

function conflicts(
  { state, limit, cursor }: { state?: ConflictState; limit: number; cursor?: string },
  command: Command,
): Promise<void> {
  return withSession(command, async ({ hub, userId, print }) => {
    const page = await hub.listConflicts({ userId, state, limit, after: cursor, order: "newest" });
    const nextCursor = page[limit - 1]?.id ?? null;
    const more = nextCursor ? `\n\nFor more, add --cursor ${nextCursor}` : "";
    print(
      { conflicts: page.map(conflictData), nextCursor },
      () => listView(page, conflictView, "No conflicts.", "\n\n") + more,
    );
  });
}

function resolve(conflictId: string, { keep }: { keep: string }, command: Command): Promise<void> {
  return withSession(command, async (session) => {
    const found = await findConflict(session, conflictId);
    const kept = keep === "older" || keep === "newer" ? found[keep].id : keep;
    printConflict(session, await session.hub.resolveConflict(found.id, { keep: kept }));
  });
}

function undo(conflictId: string, _flags: object, command: Command): Promise<void> {
  return withSession(command, async (session) => {
    printConflict(session, await session.hub.undo((await findConflict(session, conflictId)).id));
  });
}

/** With `--user`, only among that user's. */
async function findConflict({ hub, userId }: Session, conflictId: string): Promise<Conflict> {
  let after: string | undefined;
  do {
    const page = await hub.listConflicts({ userId, after, order: "newest", limit: 500 });
    const found = page.find(({ id }) => id === conflictId);
    if (found) return found;
    after = page.at(-1)?.id;
  } while (after !== undefined);
  const message = `There is no conflict ${JSON.stringify(conflictId)} here. "mnemos conflicts" lists them.`;
  throw new MnemosError({ code: "NOT_FOUND", message, details: { conflictId } });
}

function printConflict({ print }: Session, conflict: Conflict): void {
  print({ conflict: conflictData(conflict) }, () => conflictView(conflict));
}

function check({ autoResolve }: { autoResolve?: AutoResolve }, command: Command): Promise<void> {
  return withSession(command, async ({ hub, userId, print, progress }) => {
    const result = await progress.during("Checking", hub.checkConsistency({ userId, autoResolve }));
    print(result, () => checkView(result));
  });
}
