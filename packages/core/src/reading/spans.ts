// From the reader's probabilities for each word to whole spans.
import type { LabelledWord, WordLabel } from "../models/trained/ports.js";

/** Lasting and standing words are one kind here, so that doubt between the two never breaks up a fact. */
const KINDS = {
  nothing: ["nothing"],
  fact: ["lasting", "standing"],
  passing: ["passing"],
  foreign: ["foreign"],
  forget: ["forget"],
  private: ["private"],
  action: ["action"],
} as const satisfies Record<string, readonly WordLabel[]>;

export type SpanKind = keyof typeof KINDS;

const KIND_NAMES = Object.keys(KINDS) as SpanKind[];
/** Losing a fact is worse than keeping chatter, so a fact wins at these odds against it. */
const ODDS_FOR_FACTS = Number(process.env.ODDS ?? 3);
/** In nats. A word or two must be well out of line to begin a span of their own. */
const SWITCH_COST = 1.5;
const OPENS_FROM = 0.5;

export interface Span {
  kind: SpanKind;
  /** Its first and last word. */
  first: number;
  last: number;
  /** The mean probability of each label over its words. */
  share(...labels: WordLabel[]): number;
}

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
  let paths: Path[] = [];
  for (const word of words) {
    const leader = best(paths);
    const switched = (leader?.score ?? 0) - SWITCH_COST;
    paths = KIND_NAMES.map((kind, index) => {
      const odds = kind === "fact" ? ODDS_FOR_FACTS : 1;
      const fit = Math.log(odds * probabilityOf(word, KINDS[kind]) + Number.EPSILON);
      const same = paths[index];
      const stays = same !== undefined && same.score >= switched;
      return { kind, score: fit + (stays ? same.score : switched), previous: stays ? same : leader };
    });
  }
  const kinds: SpanKind[] = [];
  for (let path = best(paths); path; path = path.previous) kinds.push(path.kind);
  return kinds.reverse();
}

export function spansOf(words: readonly LabelledWord[]): Span[] {
  const kinds = kindsOf(words);
  const firsts = [...words.keys()].filter((at) => kinds[at] !== kinds[at - 1] || (words[at]?.opens ?? 0) >= OPENS_FROM);
  return firsts.map((first, index) => {
    const own = words.slice(first, firsts[index + 1]);
    return {
      kind: kinds[first] as SpanKind,
      first,
      last: first + own.length - 1,
      share: (...labels) => own.reduce((sum, word) => sum + probabilityOf(word, labels), 0) / own.length,
    };
  });
}
