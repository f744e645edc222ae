// What the pool and an inference worker say to each other.
import type { RuntimeName } from "../local-options.js";
import type { Inputs, Outputs } from "./session.js";

export interface Request {
  runtime: RuntimeName;
  /** Left out, the worker only imports the runtime. It opens a graph once for each `id`. */
  graph?: { id: number; path: string; threads: number };
  /** Left out, it only opens the graph. */
  inputs?: Inputs;
}

export type Reply = { outputs: Outputs } | { failure: string };
