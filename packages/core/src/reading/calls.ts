// A confirmation such as "Moved to Friday" does not say what moved. The call does.
// `training/mnemos_training/calls.py` must word a call the same, since the pair model learns from such texts.
import type { ToolCall } from "../memory/api.js";
import type { Json } from "../memory/memory.js";
import { redactCredentials } from "../privacy/credentials.js";
import { wordsOf } from "../text/tokenizer.js";

const MOST_ARGUMENTS = 4;
const LONGEST_NAME = 60;
const LONGEST_VALUE = 40;
/** Such as "lawn mowing": no name, figure or address that a guardrail may have kept out of the reply. */
const COMMON_WORDS = /^[a-z]+(?: [a-z]+){0,2}$/;

export interface MadeCall {
  call: ToolCall;
  result: string;
}

const inWords = (identifier: string): string =>
  wordsOf(identifier.slice(0, LONGEST_NAME).replace(/(?<=[a-z])(?=[A-Z])/g, " ")).join(" ");

/** "6,500" in a reply is 6500 in a call. */
const vocabularyOf = (text: string): Set<string> => new Set(wordsOf(text.replace(/(?<=\d),(?=\d)/g, "")));

const isWithin = (words: ReadonlySet<string>, value: string): boolean =>
  [...vocabularyOf(value)].every((word) => words.has(word));

function argumentsOf(value: Json | undefined, name = "", depth = 2): [string, Json][] {
  if (value === undefined || value === null) return [];
  if (typeof value !== "object") return [[name, value]];
  if (depth === 0) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    argumentsOf(each, Array.isArray(value) ? name : key, depth - 1),
  );
}

/** Only values that were spoken, or common words that no earlier call returned. */
function describe(call: ToolCall, spoken: ReadonlySet<string>, returned: ReadonlySet<string>): string {
  const mayQuote = ([name, value]: [string, Json]): boolean => {
    const text = String(value);
    const isShort = text.length <= LONGEST_VALUE && wordsOf(text).length > 0 && !text.includes("\n");
    if (!isShort || redactCredentials(`${name}: ${text}`) !== `${name}: ${text}`) return false;
    return (
      typeof value === "boolean" || isWithin(spoken, text) || (COMMON_WORDS.test(text) && !isWithin(returned, text))
    );
  };
  const quoted = argumentsOf(call.arguments)
    .filter(mayQuote)
    .slice(0, MOST_ARGUMENTS)
    .map(([name, value]) => `${inWords(name)} ${value}`.trim());
  return quoted.length > 0 ? `${inWords(call.name)}: ${quoted.join(", ")}` : inWords(call.name);
}

/** The confirmation, followed by the successful call that shares most words with it, or else the last. */
export function withItsCall(confirmation: string, calls: readonly MadeCall[], spokenText: string): string {
  const [spoken, confirmed] = [vocabularyOf(spokenText), vocabularyOf(confirmation)];
  const returned = new Set<string>();
  let best = { words: "", shared: 0 };
  for (const { call, result } of calls) {
    const words = call.failed ? "" : describe(call, spoken, returned);
    const shared = [...vocabularyOf(words)].filter((word) => confirmed.has(word)).length;
    if (words && shared >= best.shared) best = { words, shared };
    for (const word of vocabularyOf(result)) returned.add(word);
  }
  return best.words ? `${confirmation} (${best.words})` : confirmation;
}
