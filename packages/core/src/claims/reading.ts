import type { Claim, GivenClaim } from "../memory/memory.js";
import type { Relation } from "./relation/relation.js";
import type { Shape } from "./shape.js";

/** Raise it whenever the same text would be read, keyed or tokenised differently: stored readings are then rebuilt. */
export const PARSER_VERSION = 4;

/** What the caller said about a text, beside its words. */
export interface ReadingHints {
  /** Relative dates resolve against this. */
  at: string;
  /** The speaker's minutes ahead of UTC, which tell on what day "yesterday" was said. */
  utcOffset?: number;
  context: string | null;
  claim: GivenClaim | null;
}

/** A `Relation` is one as it stands. Any other statement gives one for its claim, and one for each detail that it adds. */
export interface StoredLink extends Pick<Relation, "subject" | "value" | "subjectKey" | "valueKey" | "sense"> {
  /** Unless it is a plain link between names, the part of the statement that gives it. */
  from?: "claim" | "detail" | "apposition";
  /** The `wordKey`s of the nouns that the value is an instance of, such as "framework" for Vue. */
  classes?: string[];
  /** What a question must mention to be asking for this detail: "Rome", of "went to Rome in May". */
  detailOf?: string[];
  /** The statement says that it no longer holds. */
  hasEnded?: true;
}

/** What is kept of the reading of one statement. It is stored as JSON, so it holds plain data only. */
export interface Reading {
  /** `null` when the text cannot be read, as in another language. */
  claim: Claim | null;
  /** The index keys that its memory is filed under. */
  keys: string[];
  /** The keys under which memories that it could repeat or contradict are filed. */
  probes: string[];
  /** When it began and ceased to hold, where the text says so. */
  validFrom: string | null;
  validTo: string | null;
  /** When it was said, kept only if it holds a date such as "tomorrow": a later repeat must not move that date. */
  saidAt?: string;
  /** The claim, or its context, came from the caller and not from the text. */
  given?: { claim: boolean; context: string | null };
  /** Only for a statement of one clause. */
  shape?: Shape;
  /** It does nothing but link two names. */
  relation?: Relation;
  /** What recall walks, where that is not just `relation`. Added when the reading is stored. */
  links?: StoredLink[];
}

export interface Statement {
  text: string;
  reading: Reading;
}
