import { existsSync } from "node:fs";
import { MemoryHub } from "@mnemos/core";
import { type Config, loadConfig } from "@mnemos/server/config";
import type { Command } from "commander";
import { type GlobalOptions, mistake } from "./arguments.js";
import { storeOptions } from "./store.js";
import { reportFailure } from "./terminal/failure.js";
import { ProgressLine } from "./terminal/progress.js";
import { toJson } from "./terminal/text.js";

/** What a command works with. */
export interface Session {
  hub: MemoryHub;
  config: Config;
  /** The SQLite file, if the store is one. */
  storePath: string | undefined;
  userId: string | undefined;
  progress: ProgressLine;
  /** Prints `data` with `--json`, and otherwise the text. */
  print(data: unknown, text: () => string): void;
}

interface Needs {
  /** Others refuse a missing file, since a mistyped path would look like an empty memory. */
  createsStore?: boolean;
  /** A file that would be created is not: an empty store in memory stands in for it. */
  isDryRun?: boolean;
  runsSchedule?: boolean;
}

/** Opens the hub that the global options name, and closes it whatever happens. */
export async function withSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  needs: Needs = {},
): Promise<void> {
  const options = command.optsWithGlobals<GlobalOptions>();
  for (const [variable, value] of Object.entries({ MNEMOS_DB: options.db, MNEMOS_CONFIG: options.config })) {
    if (value === "") throw mistake(`${variable} is empty. Give it a value, or unset it.`);
  }
  const progress = new ProgressLine();
  const config = await loadConfig(options.config, { onModelProgress: (event) => progress.showModel(event) });
  const { consistencyCheck, workspaceId } = config.hub;
  const store = await storeOptions(options.db ?? config.db ?? ".mnemos/memory.db", needs.createsStore === true);
  if (needs.isDryRun && store.path !== undefined && !existsSync(store.path)) store.path = ":memory:";
  const hub = new MemoryHub({
    ...config.hub,
    ...store,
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
    await work({ hub, config, storePath: store.path, userId: options.user, progress, print });
  } finally {
    progress.clear();
    await hub.close();
  }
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
