// The Markdown and JSON parsers cannot pause, so a list that would stall the process is read in a thread of its own.
import { on, once } from "node:events";
import type { Worker } from "node:worker_threads";
import { asMnemosError, MnemosError, messageOf, throwIfAborted } from "../memory/errors.js";
import { startListThread } from "../workers.js";
import { type ListFile, type ListPart, readParts } from "./list-parts.js";
import type { Batch } from "./list-worker.js";

const MOST_CHARACTERS_IN_PLACE = 2 ** 15;

export async function* listPartsOf(file: ListFile, signal: AbortSignal | undefined): AsyncGenerator<ListPart> {
  const thread = file.text.length > MOST_CHARACTERS_IN_PLACE ? await startThread(file).catch(warnOfStall) : undefined;
  yield* thread ? partsFrom(thread, signal) : readParts(file);
}

async function startThread(file: ListFile): Promise<Worker> {
  const thread = startListThread(file);
  const stopped = once(thread, "exit").then(() => Promise.reject(new Error("it ended at once")));
  await Promise.race([once(thread, "message"), stopped]);
  return thread;
}

/** Some hosts have no threads, and some bundles lack the worker's file. */
function warnOfStall(cause: unknown): undefined {
  const message = `Mnemos is reading a large import on the main thread, which may stall it, because its worker could not be started (${messageOf(cause)}).`;
  process.emitWarning(message, { code: "MNEMOS_IMPORT_IN_PLACE" });
}

async function* partsFrom(thread: Worker, signal: AbortSignal | undefined): AsyncGenerator<ListPart> {
  try {
    const batches = on(thread, "message", { signal, close: ["exit"] }) as AsyncIterable<[Batch]>;
    thread.postMessage("begin");
    for await (const [batch] of batches) {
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
