import { AUXILIARIES, CLITICS, CONTRACTIONS, SHORTHAND } from "../lexicon/grammar.js";
import { words } from "../lexicon/table.js";
import { UNITS } from "../lexicon/units.js";

export interface Piece {
  text: string;
  lower: string;
  start: number;
  end: number;
}

// Identifiers such as build-07, 2.1.4, #412 and C++ stay whole, which a general tokeniser does not allow.
const LETTERS = String.raw`[\p{L}\p{M}\p{N}]+`;
const JOINER = String.raw`(?:[-_.@'’]|(?<=\d)[:,/](?=\d)|[!?*%$#^](?=\d))`;
const PIECE = new RegExp(
  String.raw`https?://\S*[^\s.,;!?)]|(?<!\S)~?/[\w./-]*\w|(?:[$€£¥₹#@]|(?<!\S)[-+](?=\d))?${LETTERS}(?:${JOINER}${LETTERS})*(?:\+\+|[+#%]|°[CF]?)?|->|\n|\S`,
  "gu",
);
const ABBREVIATIONS = words(
  "mr, mrs, ms, dr, prof, st, mt, jr, sr, inc, ltd, corp, co, v, vs, etc, e.g, i.e, a.m, p.m, u.s, u.k, approx",
);

function contracted(lower: string): readonly [string, string] | undefined {
  const listed = CONTRACTIONS.get(lower);
  if (listed) return listed;
  const denied = /^([a-z]+)n'?t$/.exec(lower)?.[1];
  if (denied && AUXILIARIES.has(denied)) return [denied, "not"];
  const [, host, clitic] = /^(.+)'(s|m|re|ve|ll|d)$/.exec(lower) ?? [];
  return host && clitic ? [host, CLITICS[clitic] ?? "'s"] : undefined;
}

function endsAbbreviation(previous: Piece | undefined, start: number): boolean {
  return previous?.end === start && ABBREVIATIONS.has(previous.lower);
}

/** Cuts a text into words and marks, with contractions and shorthand written out. */
export function scan(source: string): Piece[] {
  const pieces: Piece[] = [];
  for (const { 0: text, index: start } of source.matchAll(PIECE)) {
    const end = start + text.length;
    const lower = text.toLowerCase().replaceAll("’", "'");
    const previous = pieces.at(-1);
    if (text === "." && endsAbbreviation(previous, start)) continue;
    const parts = contracted(lower);
    if (parts) {
      const cut = Math.min(start + parts[0].length, end);
      const host = lower.startsWith(parts[0]) ? source.slice(start, cut) : parts[0];
      pieces.push(
        { text: host, lower: parts[0], start, end: cut },
        { text: parts[1], lower: parts[1], start: cut, end },
      );
    } else if (lower === "'" && previous?.end === start && previous.lower.endsWith("s")) {
      pieces.push({ text: "'s", lower: "'s", start, end });
    } else {
      if (previous?.lower === "/" && UNITS.has(lower)) Object.assign(previous, { text: "per", lower: "per" });
      const long = SHORTHAND.get(lower);
      pieces.push({ text: long ?? text, lower: long ?? lower, start, end });
    }
  }
  return pieces;
}
