// The thread that reads a large list. It sends a batch only when asked, so the main thread sets the pace.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { MnemosError } from "../memory/errors.js";
import { type ListFile, readParts } from "./list-parts.js";

const BATCH_CHARACTERS = 2 ** 17;

/** Each part is JSON, which unlike a message can be parsed between turns of the event loop. */
export type Batch =
  { parts: string[]; isLast: boolean } | { refusal: Pick<MnemosError, "code" | "message" | "details" | "cause"> };

const port = parentPort as MessagePort;
const send = (batch: Batch): void => port.postMessage(batch);

async function sendParts(file: ListFile): Promise<void> {
  port.postMessage("started");
  await once(port, "message");
  let parts: string[] = [];
  let size = 0;
  for await (const part of readParts(file)) {
    const json = JSON.stringify(part);
    parts.push(json);
    size += json.length;
    if (size < BATCH_CHARACTERS) continue;
    send({ parts, isLast: false });
    [parts, size] = [[], 0];
    await once(port, "message");
  }
  send({ parts, isLast: true });
}

sendParts(workerData).catch((error: unknown) => {
  if (!(error instanceof MnemosError)) throw error;
  const { code, message, details, cause } = error;
  send({ refusal: { code, message, details, cause } });
});
