import { CONJUNCTIONS, DISCOURSE, FILLERS, NEGATORS, PREPOSITIONS } from "../lexicon/grammar.js";
import { KINDS } from "../lexicon/kinds.js";
import { PLACE_PARENTS } from "../lexicon/places.js";
import { STAGE_WORDS } from "../lexicon/states.js";
import { SYNONYMS } from "../lexicon/synonyms.js";
import { HEDGES } from "../lexicon/units.js";
import { KNOWN_VERBS } from "../lexicon/verbs.js";
import { keyOf } from "./tag.js";
import { fuse, type Token } from "./token.js";

interface FixedPhrase {
  parts: string[];
  phrase: string;
  /** Left out, it is that of the first word. */
  pos: string | undefined;
}

let byFirstWord: Map<string, FixedPhrase[]> | undefined;

function fixedPhrases(): Map<string, FixedPhrase[]> {
  if (byFirstWord) return byFirstWord;
  const tables: [Iterable<string>, string | undefined][] = [
    [KNOWN_VERBS, "VERB"],
    [PREPOSITIONS, "ADP"],
    [[...NEGATORS, ...FILLERS, ...DISCOURSE, ...HEDGES.keys(), ...CONJUNCTIONS.keys()], "ADV"],
    [STAGE_WORDS.keys(), undefined],
    [[...KINDS.keys(), ...PLACE_PARENTS.keys(), ...SYNONYMS.keys()], "NOUN"],
  ];
  const all = tables.flatMap(([phrases, pos]) =>
    [...phrases].map((phrase) => ({ parts: phrase.split(" "), phrase, pos })),
  );
  const longestFirst = all.filter(({ parts }) => parts.length > 1).sort((a, b) => b.parts.length - a.parts.length);
  byFirstWord = Map.groupBy(longestFirst, ({ parts }) => parts[0] as string);
  return byFirstWord;
}

function fits({ parts, pos }: FixedPhrase, tokens: readonly Token[], at: number): boolean {
  if (!parts.every((part, i) => i === 0 || tokens[at + i]?.lower === part)) return false;
  const [before, after] = [tokens[at - 1], tokens[at + parts.length]];
  if (pos === "VERB")
    return (
      before?.pos !== "DET" &&
      before?.pos !== "POSS" &&
      !(parts[1] === "out" && after?.lower === "of" && parts[0] === "work")
    );
  // "Twice a day" is a rate, but "for a day" and "a day ago" are lengths of time.
  if (/^an?$/.test(parts[0] as string))
    return (
      before !== undefined &&
      !/^(?:ADP|AUX|VERB|ADV)$/.test(before.pos) !== /^(?:once|twice)$/.test(before.lower) &&
      after?.pos !== "NOUN" &&
      after?.lower !== "ago"
    );
  // "In review" is a state, but "in review meetings" is a place.
  return pos !== undefined || !PREPOSITIONS.has(parts[0] as string) || after?.pos !== "NOUN";
}

/** Joins fixed phrases, such as "give up" and "out of order", into one token each. */
export function joinPhrases(all: readonly Token[]): Token[] {
  // "Gone right off" is "gone off".
  const tokens = all.filter(
    ({ lower }, i) => !/^(?:right|completely|totally)$/.test(lower) || !/^(?:off|back)$/.test(all[i + 1]?.lower ?? ""),
  );
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const token = tokens[at] as Token;
    const options = [
      ...(token.base === token.lower
        ? []
        : (fixedPhrases().get(token.base) ?? []).filter(({ pos }) => pos === "VERB" || pos === "NOUN")),
      ...(fixedPhrases().get(token.lower) ?? []),
    ];
    const match = options
      .filter((option) => fits(option, tokens, at))
      .sort((a, b) => b.parts.length - a.parts.length)[0];
    if (!match) {
      joined.push(token);
      continue;
    }
    const word = SYNONYMS.get(match.phrase) ?? match.phrase;
    const pos = match.pos ?? (token.pos === "VERB" ? "VERB" : "ADJ");
    const name = pos === "NOUN" && (token.name || PLACE_PARENTS.has(word));
    joined.push(
      fuse(tokens.slice(at, at + match.parts.length), { base: match.phrase, word, key: keyOf(word), pos, name }),
    );
    at += match.parts.length - 1;
  }
  return joined;
}
