// From the reader's probabilities for each word to whole spans.
import type { LabelledWord, WordLabel } from "../models/trained/ports.js";
import type { Span, SpanKind } from "./span.js";
import { completeClauses, joinPieces } from "./whole-clauses.js";

/** Lasting and standing words are one kind here, so that doubt between the two never breaks up a fact. */
const LABELS_BY_KIND: Record<SpanKind, readonly WordLabel[]> = {
  nothing: ["nothing"],
  fact: ["lasting", "standing"],
  passing: ["passing"],
  foreign: ["foreign"],
  forget: ["forget"],
  private: ["private"],
  action: ["action"],
};

const KIND_NAMES = Object.keys(LABELS_BY_KIND) as SpanKind[];
/** Losing a fact is worse than keeping chatter, so any label wins at these odds against none. */
const ODDS_AGAINST_NOTHING = 20;
/** Beside a paste of this many words, what looks like a fact is mostly more of the paste, so it needs these odds. */
const PASTE = { words: 8, oddsAgainstFact: 10 };
/** In nats. A word or two must be well out of line to begin a span of their own. */
const SWITCH_COST = 1.5;
/** A fact that is cut short can lose its subject or its "not", so it takes in neighbours that are even this likely. */
const JOINS_FACT_FROM = 0.02;
const OPENS_FROM = 0.6;
/** Fewer words than this are a fragment, and stay with the fact beside them. */
const SHORTEST_PART = 3;

interface Path {
  kind: SpanKind;
  score: number;
  previous?: Path;
}

function probabilityOf({ labels }: LabelledWord, wanted: readonly WordLabel[]): number {
  return wanted.reduce((sum, label) => sum + labels[label], 0);
}

const best = (paths: readonly Path[]): Path | undefined =>
  paths.reduce<Path | undefined>((leader, path) => (leader && leader.score >= path.score ? leader : path), undefined);

/** The likeliest kind of each word, when changing kind has a cost. */
function kindsOf(words: readonly LabelledWord[]): SpanKind[] {
  const holdsPaste = words.filter(({ labels }) => labels.foreign > 0.5).length >= PASTE.words;
  const oddsAgainst: Partial<Record<SpanKind, number>> = {
    nothing: ODDS_AGAINST_NOTHING,
    ...(holdsPaste && { fact: PASTE.oddsAgainstFact }),
  };
  let paths: Path[] = [];
  for (const word of words) {
    const leader = best(paths);
    const switched = (leader?.score ?? 0) - SWITCH_COST;
    paths = KIND_NAMES.map((kind, index) => {
      const fit = Math.log(probabilityOf(word, LABELS_BY_KIND[kind]) / (oddsAgainst[kind] ?? 1) + Number.EPSILON);
      const same = paths[index];
      const stays = same !== undefined && same.score >= switched;
      return { kind, score: fit + (stays ? same.score : switched), previous: stays ? same : leader };
    });
  }
  const kinds: SpanKind[] = [];
  for (let path = best(paths); path; path = path.previous) kinds.push(path.kind);
  return kinds.reverse();
}

/** Lets each fact grow over unlabelled neighbours, forwards and then backwards. */
function widened(kinds: readonly SpanKind[], words: readonly LabelledWord[]): SpanKind[] {
  const wide = [...kinds];
  const mayJoin = (at: number): boolean =>
    wide[at] === "nothing" && probabilityOf(words[at] as LabelledWord, LABELS_BY_KIND.fact) >= JOINS_FACT_FROM;
  for (let at = 1; at < wide.length; at++) if (wide[at - 1] === "fact" && mayJoin(at)) wide[at] = "fact";
  for (let at = wide.length - 2; at >= 0; at--) if (wide[at + 1] === "fact" && mayJoin(at)) wide[at] = "fact";
  return wide;
}

export function spansOf(words: readonly LabelledWord[], text: string): Span[] {
  const likeliest = kindsOf(words);
  const kinds = completeClauses(widened(likeliest, words), words, text);
  const firsts: number[] = [];
  for (const [at, { opens }] of words.entries()) {
    const hasWordsBefore =
      likeliest.slice(firsts.at(-1), at).filter((kind) => kind === kinds[at]).length >= SHORTEST_PART;
    if (kinds[at] !== kinds[at - 1] || (opens >= OPENS_FROM && hasWordsBefore)) firsts.push(at);
  }
  const spans = firsts.flatMap((first, index) => {
    const kind = kinds[first] as SpanKind;
    const own = words.slice(first, firsts[index + 1]);
    const core = own.filter((_, offset) => likeliest[first + offset] === kind);
    const share = (...labels: WordLabel[]): number =>
      core.reduce((sum, word) => sum + probabilityOf(word, labels), 0) / core.length;
    return core.length > 0 ? { kind, first, last: first + own.length - 1, share } : [];
  });
  return joinPieces(spans, words, text);
}
