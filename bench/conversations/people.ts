import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Action {
  tool: string;
  args?: Record<string, unknown>;
  result?: string;
}

export type Exchange = [said: string, reply: string, action?: Action];

export interface Probe {
  kind: string;
  ask: string;
  /** One word of each list must be told. */
  tell?: string[][];
  /** No line may hold `says`, unless it also holds a word of `unless` or of `tell`. */
  never?: { says: string; unless?: string[] }[];
}

export interface Person {
  id: string;
  sessions: { date: string; turns: Exchange[]; probes?: Probe[] }[];
}

/** A memory under test, for one person. */
export interface Listener {
  hear(thread: string, exchange: Exchange): Promise<void>;
  endSession(): Promise<unknown>;
  /** What the chat model is told when this is asked in a new thread. */
  tell(question: string): Promise<string>;
  close(): Promise<void>;
}

export function readPeople(folder: string): Person[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return files.sort().map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
}
