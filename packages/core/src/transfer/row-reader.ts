// Turns a file's rows into checked sayings.

import type { Author, Saying } from "../ingest/new-record.js";
import { toSaying } from "../ingest/remember.js";
import { formOf, sectionMetadata } from "../ingest/sections.js";
import { MnemosError } from "../memory/errors.js";
import { DAY_MS, idField, isFuture, metadataField, parse } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import type { Metadata } from "../memory/memory.js";
import { DEFAULT_TRUST, rememberItem } from "../memory/schemas.js";
import { asFraction, asKeyword, asList, asText, fromJson } from "./cells.js";
import { type Field, lookUp, sortValues } from "./columns.js";
import type { DateReader } from "./dates.js";
import type { Row, Values } from "./findings.js";
import type { ImportRun } from "./run.js";
import { endDateOf, isMarkedEnded, machineSpeakerOf, otherActorOf } from "./standing.js";

export interface RowSaying extends Saying {
  line: number;
  /** Set if its source had ended it. `key` is the same whenever this row is imported. */
  ended?: { at: string; key: string };
}

/** What a fact and a chat message have in common. */
export interface Origin {
  userId: string | null;
  author: Author;
  at: string | undefined;
  fields: Partial<Record<Field, unknown>>;
  metadata: Metadata;
}

export const refuseRow = (message: string): MnemosError => new MnemosError({ code: "INVALID_INPUT", message });

export class RowReader {
  constructor(
    readonly run: ImportRun,
    readonly readDate: DateReader,
    readonly now: string,
  ) {}

  /** A row's own fields come first, then those under its `metadata`, then those of the objects around it. */
  originOf({ values, outer = {}, line }: Row): Origin {
    const { options } = this.run;
    const own = sortValues(values).fields;
    const metadata = parse(metadataField, fromJson(own.metadata ?? {}), "metadata");
    const noted = sortValues(metadata).fields;
    const fields = { ...sortValues(outer).fields, ...own };
    const named = asText(fields.userId) ?? options.userId ?? asText(noted.userId);
    if (named === undefined && !options.shared) {
      throw refuseRow("the row names no user. Add a user column, or set userId or shared");
    }
    const userId = named === undefined ? null : parse(idField, named, "user");
    if (/^\d(?:[.,]\d+)?e\+\d+$/i.test(userId ?? "")) {
      throw refuseRow(`the user "${userId}" is a long id that has been rounded. Save the ids as text`);
    }
    const agentId = parse(idField, asText(fields.agentId) ?? options.agentId ?? "import", "agent");
    const at =
      this.#sideDate(lookUp(values, ["validat", "validfrom"]), line) ??
      this.#date(own.at, "the date") ??
      this.#sideDate(noted.at, line) ??
      this.#sideDate(fields.at, line);
    return { userId, author: { agentId, trust: DEFAULT_TRUST, mayShare: userId === null }, at, fields, metadata };
  }

  /** `undefined` for a row that is skipped. */
  sayingOf(row: Row): RowSaying | undefined {
    const { options, findings } = this.run;
    const { fields: own, others } = sortValues(row.values);
    if (own.text === undefined) throw refuseRow('the row has no text. Give it a "text" value, or remove it');
    const { userId, author, at, fields, metadata } = this.originOf(row);
    const about = { ...metadata, ...row.values };
    const machine = machineSpeakerOf(about);
    if (machine) {
      findings.skip(row.line, String(own.text), `said by the ${machine}, not by the user`);
      return undefined;
    }

    const actor = otherActorOf(about, userId);
    const titles = [...(row.titles ?? []), ...(actor ? [actor] : [])];
    const text = titles.length > 0 && typeof own.text === "string" ? `${titles.join(" > ")}: ${own.text}` : own.text;
    const end = this.#date(endDateOf(about), "the end date");
    const isEnded = row.isEnded || isMarkedEnded(about) || (end !== undefined && end <= this.now);
    const endedAt = end !== undefined && end < this.now ? end : this.now;
    const item = {
      text,
      at: isEnded && (at === undefined || at > endedAt) ? endedAt : at,
      expiresAt: this.#expiry(fields.expiresAt, about) ?? (isEnded ? undefined : end),
      tier: asKeyword(fields.tier) ?? options.tier,
      cardinality: asKeyword(fields.cardinality) ?? options.cardinality,
      category: asText(fields.category),
      context: asText(fields.context),
      sessionId: asText(fields.sessionId),
      tags: asList(fields.tags),
      confidence: asFraction(fields.confidence),
      claim: fromJson(fields.claim),
      allowCredentials: options.allowCredentials,
      // Columns that Mnemos has no field for are kept, not dropped.
      metadata: { ...others, ...metadata },
    };
    const saying = toSaying(parse(rememberItem, item, "row"), userId, author, this.now, "row");
    const under = [...titles, ...(row.subject ? [row.subject] : [])].join(" > ");
    const form = isEnded ? "history" : actor ? "quoted" : under && formOf(String(own.text), saying.at);
    return {
      ...saying,
      metadata: { ...saying.metadata, ...(form && sectionMetadata({ under, form })) },
      line: row.line,
      ended: isEnded ? { at: endedAt, key: `history:${digest(saying.text, at ?? null, end ?? null)}` } : undefined,
    };
  }

  /** Mem0's `expiration_date` is the last day on which a memory holds. */
  #expiry(given: unknown, about: Values): string | undefined {
    const lastDay = lookUp(about, ["expirationdate"]);
    const written = given ?? lastDay;
    const time = this.#date(written, "the expiry");
    const isWholeDay = written === lastDay && time?.endsWith("T00:00:00.000Z");
    return time && isWholeDay ? new Date(Date.parse(time) + DAY_MS).toISOString() : time;
  }

  #date(value: unknown, name: string): string | undefined {
    if (value === undefined) return undefined;
    return this.readDate(typeof value === "string" || typeof value === "number" ? value : JSON.stringify(value), name);
  }

  /** A date outside the row's date field may mean something else, so one that cannot be when it was said is passed over. */
  #sideDate(value: unknown, line: number): string | undefined {
    try {
      const time = this.#date(value, "the date");
      if (time && isFuture(time, this.now)) throw refuseRow(`the date ${time.slice(0, 10)} is still to come`);
      return time;
    } catch (error) {
      if (!(error instanceof MnemosError) || error.details.isAmbiguous) throw error;
      this.run.findings.warnings.push(`Line ${line}: ${error.message}. It was not taken as the row's date.`);
      return undefined;
    }
  }
}
