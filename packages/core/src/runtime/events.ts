import { MnemosError, messageOf } from "../memory/errors.js";
import type { HubEvents } from "../options.js";

export const EVENTS = ["conflict", "flagged", "reviewed", "check", "error"] as const satisfies (keyof HubEvents)[];

type Listener = (payload: never) => unknown;

/** Listeners by workspace. One that fails is reported, and never fails the write that it heard of. */
export class Events {
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #rootWorkspaceId: string;

  constructor(rootWorkspaceId: string) {
    this.#rootWorkspaceId = rootWorkspaceId;
  }

  on(workspaceId: string, event: keyof HubEvents, listener: Listener): () => void {
    const key = `${event}:${workspaceId}`;
    const listeners = this.#listeners.get(key) ?? new Set();
    this.#listeners.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(key);
    };
  }

  emit<Event extends keyof HubEvents>(workspaceId: string, event: Event, payload: HubEvents[Event]): void {
    for (const listener of [...(this.#listeners.get(`${event}:${workspaceId}`) ?? [])]) {
      const call = async (): Promise<unknown> => listener(payload as never);
      call().catch((cause: unknown) => {
        const message = `A listener for "${event}" failed: ${messageOf(cause)}`;
        const error = new MnemosError({ code: "LISTENER_FAILED", message, cause });
        if (event === "error") process.emitWarning(error);
        else this.report(workspaceId, error);
      });
    }
  }

  /** An error goes to its workspace's listeners, else to the first hub's, else to a process warning. */
  report(workspaceId: string, error: MnemosError): void {
    const heardIn = [workspaceId, this.#rootWorkspaceId].find((id) => this.#listeners.has(`error:${id}`));
    if (heardIn === undefined) process.emitWarning(error);
    else this.emit(heardIn, "error", error);
  }
}
