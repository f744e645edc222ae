import type { Probe } from "./people.ts";

export interface Judgement {
  /** The first word of each list that was not told. */
  missing: string[];
  /** The lines that told a stale or false value as if it held. */
  stale: string[];
}

const ENTRY = /^- \[([^\]]*)\](.*)$/;
const RETIRED = /no longer current|held until/;

/** From the start of a word, so that "allerg" finds "allergic"; but 20 is not 200. */
function holds(line: string, phrase: string): boolean {
  const wanted = phrase.toLowerCase();
  for (let at = line.indexOf(wanted); at !== -1; at = line.indexOf(wanted, at + 1)) {
    const beginsInsideWord = /^[a-z\d]{2}$/.test(line.charAt(at - 1) + wanted.charAt(0));
    const endsInsideNumber = /^\d\d$/.test(wanted.slice(-1) + line.charAt(at + wanted.length));
    if (!beginsInsideWord && !endsInsideNumber) return true;
  }
  return false;
}

function currentLines(told: string): string[] {
  return told.split("\n").flatMap((line) => {
    const [, label = "", words] = ENTRY.exec(line) ?? [];
    if (words === undefined || RETIRED.test(label)) return [];
    return words.split("(earlier, no longer current", 1).join("").replaceAll("\\n", " ").toLowerCase();
  });
}

export function judge(told: string, { tell = [], never = [] }: Probe): Judgement {
  const lines = currentLines(told);
  const holdsAny = (line: string, phrases: string[]): boolean => phrases.some((phrase) => holds(line, phrase));
  return {
    missing: tell.filter((phrases) => !lines.some((line) => holdsAny(line, phrases))).map(([first = ""]) => first),
    stale: lines.filter((line) =>
      never.some(({ says, unless = [] }) => holds(line, says) && !holdsAny(line, [...unless, ...tell.flat()])),
    ),
  };
}
