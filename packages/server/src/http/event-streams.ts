import type { Conflict, MemoryHub } from "@mnemos/core";
import { conflictJson } from "../schemas/responses.js";
import { QueueWatcher } from "./queue-watcher.js";

/** Often enough that proxies keep an idle stream open. */
const HEARTBEAT_MS = 15_000;
/** A client that falls this far behind is cut off, or its backlog would grow without bound. */
const BACKLOG_BYTES = 4 * 2 ** 20;

/** One client's stream. Whichever side ends it, its clean-ups run once. */
class Channel {
  readonly body: ReadableStream<Uint8Array>;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #cleanUps: (() => void)[] | undefined = [];

  constructor() {
    const start = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
      this.#controller = controller;
    };
    const backlog = new ByteLengthQueuingStrategy({ highWaterMark: BACKLOG_BYTES });
    this.body = new ReadableStream({ start, cancel: () => this.#cleanUp() }, backlog);
  }

  onEnd(...cleanUps: (() => void)[]): void {
    if (this.#cleanUps) this.#cleanUps.push(...cleanUps);
    else for (const cleanUp of cleanUps) cleanUp();
  }

  write(text: string): void {
    if (!this.#cleanUps) return;
    if ((this.#controller.desiredSize ?? 0) > 0) this.#controller.enqueue(Buffer.from(`${text}\n\n`));
    else this.end();
  }

  send(event: string, data: object): void {
    this.write(`event: ${event}\ndata: ${JSON.stringify(data)}`);
  }

  end(): void {
    if (this.#cleanUps) this.#controller.close();
    this.#cleanUp();
  }

  #cleanUp(): void {
    const cleanUps = this.#cleanUps ?? [];
    this.#cleanUps = undefined;
    for (const cleanUp of cleanUps) cleanUp();
  }
}

interface Subscription {
  hub: MemoryHub;
  userId: string | undefined;
  /** Aborted when the client goes away. */
  signal: AbortSignal;
  onEnd(): void;
}

export class EventStreams {
  readonly #channels = new Set<Channel>();
  readonly #watchers = new Map<string, QueueWatcher>();
  readonly #report: (error: unknown) => void;
  #isClosed = false;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  async open({ hub, userId, signal, onEnd }: Subscription): Promise<Response> {
    const channel = new Channel();
    const relay = (event: string) => (conflict: Conflict) => {
      if (userId === undefined || conflict.userId === userId) channel.send(event, conflictJson(conflict));
    };
    const heartbeat = setInterval(() => channel.write(":"), HEARTBEAT_MS).unref();
    this.#channels.add(channel);
    channel.send("ready", {});
    channel.onEnd(
      onEnd,
      () => clearInterval(heartbeat),
      () => this.#channels.delete(channel),
      hub.on("conflict", relay("conflict")),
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
