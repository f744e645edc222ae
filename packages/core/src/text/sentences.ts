import { TITLES } from "./tokenizer.js";

const STOP = "[.!?。！？]";
const NO_STOP = String.raw`[^\n.!?。！？]`;
/** As in "2.1" and "example.com". */
const STOP_INSIDE_WORD = String.raw`[.!?](?![\s.!?]|$)`;
const SENTENCE = new RegExp(`${NO_STOP}+(?:${STOP_INSIDE_WORD}${NO_STOP}*)*${STOP}*`, "g");
const ENDS_IN_TITLE = new RegExp(String.raw`\b(?:${TITLES.join("|")})\.$`);

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let goesOn = false;
  for (const part of text.match(SENTENCE) ?? []) {
    sentences.push(goesOn ? sentences.pop() + part : part);
    goesOn = ENDS_IN_TITLE.test(part);
  }
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}

export function isQuestion(sentence: string): boolean {
  return /[?？؟]$/.test(sentence);
}
