// The Markdown and JSON parsers cannot pause, so a list that would stall the process is read in a thread of its own.
import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { asMnemosError, MnemosError, throwIfAborted } from "../memory/errors.js";
import { listWorkerFile, NO_FLAGS } from "../worker-files.js";
import { type ListFile, type ListPart, readParts } from "./list-parts.js";
import type { Batch } from "./list-worker.js";

const MOST_CHARACTERS_IN_PLACE = 2 ** 15;

export function listPartsOf(file: ListFile, signal: AbortSignal | undefined): AsyncIterable<ListPart> {
  return file.text.length > MOST_CHARACTERS_IN_PLACE ? readInThread(file, signal) : readParts(file);
}

async function* readInThread(file: ListFile, signal: AbortSignal | undefined): AsyncGenerator<ListPart> {
  throwIfAborted(signal);
  const thread = new Worker(listWorkerFile(), { ...NO_FLAGS, workerData: file });
  try {
    for await (const [batch] of on(thread, "message", { signal, close: ["exit"] }) as AsyncIterable<[Batch]>) {
      if ("refusal" in batch) throw new MnemosError(batch.refusal);
      for (const part of batch.parts) yield JSON.parse(part);
      if (batch.isLast) return;
      thread.postMessage("more");
    }
    throw new Error("it ended early");
  } catch (error) {
    throwIfAborted(signal);
    throw asMnemosError(error, "INTERNAL", "The thread that reads the file failed, and nothing was imported");
  } finally {
    await thread.terminate();
  }
}
