// What a hub with no trained reader takes from chat: plain sentences about the speaker.
import { clausesOf } from "../claims/clauses/clauses.js";
import { breathe } from "../memory/breathe.js";
import { REDACTED } from "../privacy/credentials.js";
import { openerLength } from "../text/openers.js";
import { isQuestion, sentencesOf } from "../text/sentences.js";
import { tokensOf } from "../text/tokens.js";
import { wordSet } from "../text/word-lists.js";

const SPEAKER = wordSet("i we my our");
/** These lean on words that a lone sentence does not have, or speak to the assistant. */
const POINTERS = wordSet("it they them he she him her this that you your");
/** After a colon at the end of a line or a blank line, the words may be a text that was handed over. */
const HAND_OVER = /:[ \t]{0,8}\n|\n[ \t]{0,8}\n/;
const MOST_SENTENCES = 40;

function statementIn(sentence: string, at: string): string[] {
  const tokens = isQuestion(sentence) || sentence.includes(REDACTED) ? [] : tokensOf(sentence, at);
  const subject = tokens[openerLength(tokens)];
  const isPlain =
    subject !== undefined &&
    SPEAKER.has(subject.lower) &&
    clausesOf(tokens).every(({ verb, modality }) => verb && modality !== "hypothetical") &&
    !tokens.some(({ lower }) => POINTERS.has(lower));
  return isPlain ? [sentence.slice(subject.start).replace(/[.!]$/, "")] : [];
}

export async function plainStatements(text: string, at: string): Promise<string[]> {
  const [own = ""] = text.trim().split(HAND_OVER, 1);
  const statements: string[] = [];
  for (const sentence of sentencesOf(own).slice(0, MOST_SENTENCES)) {
    statements.push(...statementIn(sentence, at));
    await breathe();
  }
  return statements;
}
