import type { Conflict, MemoryHub } from "@mnemos/core";
import { conflictJson } from "../schemas/responses.js";
import { Channel } from "./channel.js";
import { QueueWatcher } from "./queue-watcher.js";

/** Often enough that proxies keep an idle stream open. */
const HEARTBEAT_MS = 15_000;
/** How long an idle stream can outlast its caller's sign-in. */
const RECHECK_MS = 3_000;

interface Subscription {
  hub: MemoryHub;
  userId: string | undefined;
  /** Aborted when the client goes away. */
  signal: AbortSignal;
  onEnd(): void;
  isAllowed(): Promise<boolean>;
}

export class EventStreams {
  readonly #channels = new Set<Channel>();
  readonly #watchers = new Map<string, QueueWatcher>();
  readonly #report: (error: unknown) => void;
  #isClosed = false;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  async open({ hub, userId, signal, onEnd, isAllowed }: Subscription): Promise<Response> {
    const channel = new Channel(isAllowed, this.#report);
    const relay = (event: string) => (conflict: Conflict) => {
      if (userId === undefined || conflict.userId === userId) channel.send(event, conflictJson(conflict));
    };
    const heartbeat = setInterval(() => channel.write(":"), HEARTBEAT_MS).unref();
    const recheck = setInterval(() => channel.recheck(), RECHECK_MS).unref();
    this.#channels.add(channel);
    channel.send("ready", {});
    channel.onEnd(
      onEnd,
      () => clearInterval(heartbeat),
      () => clearInterval(recheck),
      () => this.#channels.delete(channel),
      hub.on("conflict", relay("conflict")),
      hub.on("reviewed", relay("reviewed")),
      hub.on("check", ({ checkId, status, userId: checked }) => {
        if (userId === undefined) channel.send("check", { checkId, status, userId: checked });
      }),
    );
    signal.addEventListener("abort", () => channel.end(), { once: true });
    try {
      await this.#watchQueue(hub, channel, relay("flagged"));
    } catch (error) {
      channel.end();
      throw error;
    }
    if (signal.aborted || this.#isClosed) channel.end();
    const headers = { "Content-Type": "text/event-stream", "Transfer-Encoding": "chunked", "X-Accel-Buffering": "no" };
    return new Response(channel.body, { headers });
  }

  close(): void {
    this.#isClosed = true;
    for (const channel of this.#channels) channel.end();
  }

  /** A workspace's streams share one watcher, which lives as long as any of them. */
  #watchQueue(hub: MemoryHub, channel: Channel, listener: (conflict: Conflict) => void): Promise<void> {
    const watcher = this.#watchers.get(hub.workspaceId) ?? new QueueWatcher(hub, this.#report);
    this.#watchers.set(hub.workspaceId, watcher);
    watcher.listeners.add(listener);
    channel.onEnd(() => {
      watcher.listeners.delete(listener);
      if (watcher.listeners.size > 0) return;
      watcher.stop();
      this.#watchers.delete(hub.workspaceId);
    });
    return watcher.started;
  }
}
