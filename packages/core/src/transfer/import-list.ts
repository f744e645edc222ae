import { type HubContext, OPERATOR } from "../context.js";
import type { Saying } from "../ingest/new-record.js";
import { rememberAll, toSaying } from "../ingest/remember.js";
import { transact } from "../ingest/transact.js";
import type { ImportOptions, ImportResult } from "../memory/api.js";
import { MnemosError } from "../memory/errors.js";
import { idField, metadataField, parse, parseEach } from "../memory/fields.js";
import { DEFAULT_TRUST, rememberItem } from "../memory/schemas.js";
import { type Row, sortValues } from "./columns.js";
import { type DateReader, dateReader } from "./dates.js";
import { atLine } from "./import-error.js";

export type ImportCounts = Pick<ImportResult, "memories" | "conflicts">;

/**
 * Checks every row, then replays each user's rows in order of date through the normal write path. `progressKey` marks
 * how far it got, so that running the same import again after an interruption carries on from there.
 */
export async function importList(
  context: HubContext,
  rows: readonly Row[],
  options: ImportOptions,
  progressKey: string,
): Promise<ImportCounts> {
  const readDate = await dateReader(options.dateOrder);
  const now = context.now();
  const sayings = await parseEach(rows, "rows", (row) =>
    atLine((row as Row).line, () => toRowSaying(row as Row, options, readDate, now)),
  );
  const inOrder = sayings.sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
  const byUser = Map.groupBy(inOrder, ({ userId }) => userId);

  const memoryIds = new Set<string>();
  let conflicts = 0;
  let doneBefore = 0;
  for (const [userId, own] of byUser) {
    const [mark] = await context.store.getMarks({ workspaceId: context.workspaceId, userId }, [progressKey]);
    const skipped = Number(mark?.value ?? 0);
    const offset = doneBefore + skipped;
    const results = await rememberAll(context, { userId, actor: OPERATOR, cause: "import" }, own.slice(skipped), {
      signal: options.signal,
      onProgress: ({ done }) => options.onProgress?.({ done: offset + done, total: sayings.length }),
      beforeCommit: (draft, done) => draft.setMark(userId, progressKey, skipped + done),
    });
    for (const result of results) {
      for (const { id } of result.memories) memoryIds.add(id);
      conflicts += result.conflicts.length;
    }
    doneBefore += own.length;
  }
  for (const userId of byUser.keys()) {
    const transaction = { userId, actor: OPERATOR, cause: "import" };
    await transact(context, transaction, async (draft) => draft.setMark(userId, progressKey, 0));
  }
  return { memories: memoryIds.size, conflicts };
}

function toRowSaying(row: Row, options: ImportOptions, readDate: DateReader, now: string): Saying {
  const { fields, others } = sortValues(row.values);
  const refuse = (message: string): MnemosError => new MnemosError({ code: "INVALID_INPUT", message });
  if (fields.text === undefined) throw refuse('the row has no text. Give it a "text" value, or remove it');
  const userId = asText(fields.userId) ?? options.userId ?? (options.shared ? null : undefined);
  if (userId === undefined) throw refuse("the row names no user. Add a user column, or set userId or shared");

  const date = (value: unknown, column: string): unknown =>
    typeof value === "string" || typeof value === "number" ? readDate(value, column) : value;
  // Columns that Mnemos has no field for are kept, not dropped.
  const metadata = { ...others, ...parse(metadataField, fromJson(fields.metadata ?? {}), "metadata") };
  const item = {
    text: fields.text,
    at: date(fields.at, "the date"),
    expiresAt: date(fields.expiresAt, "the expiry"),
    tier: asKeyword(fields.tier) ?? options.tier,
    cardinality: asKeyword(fields.cardinality) ?? options.cardinality,
    category: asText(fields.category),
    context: asText(fields.context),
    sessionId: asText(fields.sessionId),
    tags: asList(fields.tags),
    confidence: asFraction(fields.confidence),
    claim: fromJson(fields.claim),
    allowCredentials: options.allowCredentials,
    metadata,
  };
  const agentId = parse(idField, asText(fields.agentId) ?? options.agentId ?? "import", "agent");
  const author = { agentId, trust: DEFAULT_TRUST, mayShare: userId === null };
  const owner = userId === null ? null : parse(idField, userId, "user");
  return toSaying(parse(rememberItem, item, "row"), owner, author, now, "row");
}

// Each of these reads a cell's usual spellings, and passes anything else on for the schema to refuse.
function asText(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}

function asKeyword(value: unknown): unknown {
  return typeof value === "string"
    ? value
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, "-")
    : value;
}

function asList(value: unknown): unknown {
  const given = fromJson(value);
  return typeof given === "string"
    ? given
        .split(/[,;|]/)
        .map((tag) => tag.trim())
        .filter(Boolean)
    : given;
}

function asFraction(value: unknown): unknown {
  const [, digits, percent] =
    (typeof value === "string" && /^(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%)?$/i.exec(value.trim())) || [];
  return digits === undefined ? value : Number(digits.replace(",", ".")) / (percent ? 100 : 1);
}

function fromJson(value: unknown): unknown {
  return typeof value === "string" && /^[[{]/.test(value) ? JSON.parse(value) : value;
}
