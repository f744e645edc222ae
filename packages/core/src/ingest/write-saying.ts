import { readStatements } from "../claims/read.js";
import type { Statement } from "../claims/reading.js";
import type { HubContext } from "../context.js";
import type { RememberResult } from "../memory/api.js";
import { breathe } from "../memory/breathe.js";
import { MnemosError } from "../memory/errors.js";
import type { MemoryRecord } from "../memory/records.js";
import { isEpisodic } from "../memory/tiers.js";
import { toMemory } from "../memory/views.js";
import { readWhole } from "./derive.js";
import type { Draft } from "./draft.js";
import { newRecord, type Saying } from "./new-record.js";
import { placeStatement } from "./place.js";

/** Each call to the embedder has its own time limit, which a large write must not use up by its size alone. */
const TEXTS_PER_CALL = 256;

/** The costly work on one operation's texts, kept so that a retry of its commit does not repeat it. */
export class Preparation {
  readonly #context: HubContext;
  readonly #statements = new WeakMap<Saying, Statement[]>();
  readonly #vectors = new Map<string, Float32Array>();

  constructor(context: HubContext) {
    this.#context = context;
  }

  /** An episode, or a text with a given claim, stays whole. */
  statementsOf(saying: Saying): Statement[] {
    let statements = this.#statements.get(saying);
    if (!statements) {
      const { text, at, utcOffset, context = null, claim = null } = saying;
      const hints = { at, utcOffset, context, claim };
      const whole = claim !== null || isEpisodic(saying.tier) || saying.read?.hasContext;
      statements = whole ? [{ text, reading: readWhole(saying, hints) }] : readStatements(text, hints);
      this.#statements.set(saying, statements);
    }
    return statements;
  }

  /** Embeds what these sayings and texts will need. */
  async embed(sayings: readonly Saying[], texts: readonly string[] = []): Promise<void> {
    const needed = [...texts];
    for (const saying of sayings) {
      needed.push(...this.statementsOf(saying).map(({ text }) => text));
      await breathe();
    }
    const missing = [...new Set(needed)].filter((text) => !this.#vectors.has(text));
    for (let start = 0; start < missing.length; start += TEXTS_PER_CALL) {
      const batch = missing.slice(start, start + TEXTS_PER_CALL);
      const vectors = await this.#context.embed(batch);
      for (const [index, vector] of vectors.entries()) this.#vectors.set(batch[index] as string, vector);
      await breathe();
    }
  }

  vectorOf(text: string): Float32Array {
    const vector = this.#vectors.get(text);
    if (!vector) throw new Error("A text was written before it was embedded");
    return vector;
  }
}

export interface Written {
  /** The main one first. */
  records: MemoryRecord[];
  conflictIds: string[];
}

/** Writes each claim of an embedded saying as a memory of its own. */
export async function writeSaying(
  draft: Draft,
  saying: Saying,
  preparation: Preparation,
  apartFrom: readonly string[] = [],
): Promise<Written> {
  const statements = preparation.statementsOf(saying);
  let sourced = saying;
  // A model's compound may quote a memory that it is not linked to, where `forget` would not find it.
  if (statements[0] && statements[0].text !== saying.text && !saying.sourceIds && !saying.secondHand) {
    // It is never searched, so it borrows its main claim's vector.
    const compound = {
      ...newRecord(draft, saying, { kind: "compound", text: saying.text }),
      status: "archived" as const,
    };
    sourced = { ...saying, sourceIds: [draft.add(compound, preparation.vectorOf(statements[0].text)).id] };
  }

  const written: Written = { records: [], conflictIds: [] };
  for (const { text, reading } of statements) {
    const incoming = newRecord(draft, sourced, { kind: "statement", text, reading });
    // What was said in one breath holds together.
    const options = {
      apartFrom: new Set([...apartFrom, ...written.records.map(({ id }) => id)]),
      secondHand: saying.secondHand && !saying.restores,
      read: saying.read,
      isUndated: saying.isUndated,
    };
    const { record, conflictIds } = await placeStatement(draft, incoming, preparation.vectorOf(text), options);
    written.records.push(record);
    written.conflictIds.push(...conflictIds);
    await breathe();
  }
  return written;
}

export async function toRememberResult(draft: Draft, userId: string | null, written: Written): Promise<RememberResult> {
  const memories = written.records.map((record) => toMemory(draft.latest(record) ?? record));
  const [memory] = memories;
  if (!memory) {
    const message = "What this idempotency key wrote has since been forgotten. Use a new key to store it again.";
    throw new MnemosError({ code: "ERASED", message });
  }
  return { memory, memories, conflicts: await draft.viewConflicts(userId, written.conflictIds) };
}
