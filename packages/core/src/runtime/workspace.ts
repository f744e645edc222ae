import type { Call, HubContext } from "../context.js";
import { MnemosError } from "../memory/errors.js";
import type { Tracing } from "../tracing/tracing.js";

/** How an `Agent` reaches its hub's store and models, without those being part of the hub's public face. */
export interface Workspace {
  readonly id: string;
  readonly tracing: Tracing;
  run<Result>(operation: (context: HubContext) => Promise<Result>, call?: Call): Promise<Result>;
  loadEmbedder(): Promise<void>;
}

// A registered symbol, so that an Agent from the CJS build accepts a hub from the ESM build.
const WORKSPACE = Symbol.for("mnemos.workspace");

export function attachWorkspace(hub: object, workspace: Workspace): void {
  Object.defineProperty(hub, WORKSPACE, { value: workspace, configurable: true });
}

export function workspaceOf(hub: unknown): Workspace {
  if (typeof hub === "object" && hub !== null && WORKSPACE in hub) return hub[WORKSPACE] as Workspace;
  throw new MnemosError({ code: "INVALID_INPUT", message: "hub must be a MemoryHub: new Agent(id, hub, options)." });
}
