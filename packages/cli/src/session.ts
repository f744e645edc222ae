import { existsSync } from "node:fs";
import { type HubOptions, MemoryHub, MnemosError } from "@mnemos/core";
import { type Config, loadConfig } from "@mnemos/server/config";
import type { Command } from "commander";
import { type GlobalOptions, mistake } from "./arguments.js";
import { reportFailure } from "./terminal/failure.js";
import { ProgressLine } from "./terminal/progress.js";
import { toJson } from "./terminal/text.js";

/** What a command works with. */
export interface Session {
  hub: MemoryHub;
  config: Config;
  userId: string | undefined;
  progress: ProgressLine;
  /** Prints `data` with `--json`, and otherwise the text. */
  print(data: unknown, text: () => string): void;
}

interface Needs {
  /** Others refuse a missing file, since a mistyped path would look like an empty memory. */
  createsStore?: boolean;
  runsSchedule?: boolean;
}

/** Opens the hub that the global options name, and closes it whatever happens. */
export async function withSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  needs: Needs = {},
): Promise<void> {
  const options = command.optsWithGlobals<GlobalOptions>();
  const progress = new ProgressLine();
  const config = await loadConfig(options.config, { onModelProgress: (event) => progress.showModel(event) });
  const { consistencyCheck, workspaceId } = config.hub;
  const hub = new MemoryHub({
    ...config.hub,
    ...(await storeOptions(options.db ?? config.db ?? ".mnemos/memory.db", needs)),
    workspaceId: options.workspace ?? workspaceId,
    consistencyCheck: needs.runsSchedule
      ? { workspaces: "all", ...consistencyCheck }
      : { ...consistencyCheck, enabled: false },
  });
  hub.on("error", (error) => reportFailure(error, options.json === true));
  const print: Session["print"] = (data, text) => {
    progress.clear();
    process.stdout.write(`${options.json ? toJson(data) : text()}\n`);
  };
  try {
    await work({ hub, config, userId: options.user, progress, print });
  } finally {
    progress.clear();
    await hub.close();
  }
}

async function storeOptions(db: string, { createsStore }: Needs): Promise<HubOptions> {
  const scheme = /^([a-z][\w+]+):\/\//i.exec(db)?.[1]?.toLowerCase();
  if (scheme === "postgres" || scheme === "postgresql") {
    const { postgresStore } = await import("@mnemos/postgres");
    return { store: postgresStore({ connectionString: db }) };
  }
  if (scheme) throw mistake(`The store is an SQLite file's path or a postgres:// URL, not a ${scheme}:// URL.`);
  if (createsStore || db === ":memory:" || existsSync(db)) return { path: db };
  const message = `There is no store at ${JSON.stringify(db)}. Check --db, or create one with remember or import.`;
  throw new MnemosError({ code: "NOT_FOUND", message, details: { path: db } });
}

/** Aborted by the first SIGINT or SIGTERM, so that work can stop cleanly. A second ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => {
    process.off("SIGINT", abort).off("SIGTERM", abort);
    controller.abort();
  };
  process.on("SIGINT", abort).on("SIGTERM", abort);
  return controller.signal;
}
