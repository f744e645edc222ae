import type { HubContext } from "../context.js";
import type { ImportOptions, ImportResult } from "../memory/api.js";
import type { Findings } from "./findings.js";
import type { Rehearsal } from "./rehearsal.js";

export type ImportCounts = Pick<ImportResult, "memories" | "conflicts">;

/** What one import works with. */
export interface ImportRun {
  /** In a dry run, the rehearsal's. */
  context: HubContext;
  options: ImportOptions;
  findings: Findings;
  /** Marks how far it got, so that running the same import again after an interruption carries on from there. */
  progressKey: string;
  rehearsal?: Rehearsal;
}
