import { type HubContext, OPERATOR } from "../context.js";
import { readWhole } from "../ingest/derive.js";
import { newRecord } from "../ingest/new-record.js";
import { readReceipt, writeReceipt } from "../ingest/receipts.js";
import { transact } from "../ingest/transact.js";
import { Preparation } from "../ingest/write-saying.js";
import type { MemoryRecord } from "../memory/records.js";
import type { RowSaying } from "./row-reader.js";

export type EndedSaying = RowSaying & Required<Pick<RowSaying, "ended">>;

/** Stores, in one commit, rows that their source had ended. They retire nothing. Returns each row's memories. */
export async function writeHistory(
  context: HubContext,
  userId: string | null,
  sayings: readonly EndedSaying[],
): Promise<MemoryRecord[][]> {
  const preparation = new Preparation(context);
  await preparation.embed(
    [],
    sayings.map(({ text }) => text),
  );
  return transact(context, { userId, actor: OPERATOR, cause: "import" }, async (draft) => {
    const results: MemoryRecord[][] = [];
    for (const saying of sayings) {
      const { text, at, ended, context = null, claim = null } = saying;
      const slot = { userId, key: ended.key, text };
      let written = await readReceipt(draft, slot);
      if (!written) {
        const reading = readWhole(saying, { at, context, claim });
        const record = newRecord(draft, saying, { kind: "statement", text, reading });
        const standing = { status: "archived", validFrom: at, validTo: ended.at } as const;
        written = { records: [draft.add({ ...record, ...standing }, preparation.vectorOf(text))], conflictIds: [] };
        writeReceipt(draft, slot, written);
      }
      results.push(written.records);
    }
    return results;
  });
}
