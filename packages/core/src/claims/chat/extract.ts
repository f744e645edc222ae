import { REDACTED } from "./credentials.js";

const STATEMENT = /^(?:i|i'm|i've|my|our|we|the)\s/i;

/** The facts that one turn by the user states, in the order said. */
export function extractFacts(content: string): string[] {
  return content
    .split(/(?<=[.!?])\s|\n/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => STATEMENT.test(sentence) && !sentence.endsWith("?") && !sentence.includes(REDACTED));
}
