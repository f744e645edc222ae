import { messageOf } from "../../memory/errors.js";
import { startInferenceProcess, startInferenceThread } from "../../workers.js";
import type { RuntimeName } from "../local-options.js";
import type { Reply, Request } from "./protocol.js";

/**
 * Older native releases cannot be loaded again after their thread has died, and abort a process that exits during a
 * run, so any runtime that may be one gets a process of its own.
 */
const SAFE_IN_A_THREAD: readonly RuntimeName[] = ["@huggingface/transformers", "onnxruntime-web"];

interface Channel {
  send(request: Request): void;
  /** Whether it keeps the process alive. */
  hold(isBusy: boolean): void;
  end(): void;
}

interface Listeners {
  onReply(reply: Reply): void;
  onDeath(cause: string): void;
}

/** They are made for one run, so they are handed over and not copied. */
const buffersOf = ({ inputs = {} }: Request): ArrayBuffer[] =>
  Object.values(inputs).map(({ data }) => data.buffer as ArrayBuffer);

function startThread({ onReply, onDeath }: Listeners): Channel {
  const thread = startInferenceThread();
  thread.on("message", onReply);
  thread.on("error", (error) => onDeath(messageOf(error)));
  thread.on("exit", (code) => onDeath(`exit code ${code}`));
  return {
    send: (request) => thread.postMessage(request, buffersOf(request)),
    hold: (isBusy) => (isBusy ? thread.ref() : thread.unref()),
    end: () => void thread.terminate(),
  };
}

function startProcess({ onReply, onDeath }: Listeners): Channel {
  const child = startInferenceProcess();
  child.on("message", (reply) => onReply(reply as Reply));
  child.on("error", (error) => onDeath(messageOf(error)));
  child.on("exit", (code, signal) => onDeath(signal ?? `exit code ${code}`));
  return {
    send: (request) => child.send(request),
    hold(isBusy) {
      for (const handle of [child, child.channel]) handle?.[isBusy ? "ref" : "unref"]?.();
    },
    end: () => child.kill("SIGKILL"),
  };
}

/** One thread or process that runs graphs. Once it has died it stays dead, and its pool starts another. */
export class RemoteWorker {
  isDead = false;
  readonly #channel: Channel;
  #awaited: ((reply: Reply) => void) | undefined;

  constructor(runtime: RuntimeName) {
    this.#channel = (SAFE_IN_A_THREAD.includes(runtime) ? startThread : startProcess)({
      onReply: (reply) => this.#settle(reply),
      onDeath: (cause) => {
        this.end();
        this.#settle({ failure: `its inference worker stopped (${cause}); the next call starts another` });
      },
    });
  }

  ask(request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      this.#awaited = resolve;
      this.#channel.hold(true);
      this.#channel.send(request);
    });
  }

  end(): void {
    this.isDead = true;
    this.#channel.end();
  }

  #settle(reply: Reply): void {
    this.#channel.hold(false);
    this.#awaited?.(reply);
    this.#awaited = undefined;
  }
}
