import { styleText } from "node:util";

/** What a terminal would act on instead of showing: control codes, line breaks and changes of direction. */
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_FORMS: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escaped(character: string): string {
  return SHORT_FORMS[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Anyone's text, as one line that only shows. */
export function plain(text: string): string {
  return text.replace(ACTIVE, escaped);
}

/** The same JSON value. `JSON.stringify` alone lets DEL and the 8-bit control codes through. */
export function inertJson(json: string): string {
  return json.replace(ACTIVE, (character) => (character === "\n" ? character : escaped(character)));
}

export function toJson(value: unknown): string {
  return inertJson(JSON.stringify(value, null, 2));
}

/** Colours only where stdout takes colour, which honours NO_COLOR. */
export function styled(style: "bold" | "dim" | "green" | "yellow", text: string): string {
  return styleText(style, text, { stream: process.stdout });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
