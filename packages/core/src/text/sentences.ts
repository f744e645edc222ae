const STOP = "[.!?。！？]";
const NO_STOP = String.raw`[^\n.!?。！？]`;
/** As in "2.1" and "example.com". */
const STOP_INSIDE_WORD = String.raw`[.!?](?![\s.!?]|$)`;
const SENTENCE = new RegExp(`${NO_STOP}+(?:${STOP_INSIDE_WORD}${NO_STOP}*)*${STOP}*`, "g");

export function sentencesOf(text: string): string[] {
  return (text.match(SENTENCE) ?? []).map((sentence) => sentence.trim()).filter(Boolean);
}

export function isQuestion(sentence: string): boolean {
  return /[?？؟]$/.test(sentence);
}
