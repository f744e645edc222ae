// The program of a worker thread or a child process. It answers one request at a time.
import { parentPort } from "node:worker_threads";
import { importRuntime } from "./import-runtime.js";
import type { Reply, Request } from "./protocol.js";
import { type Outputs, release, type Session } from "./session.js";

const sessions = new Map<number, Session>();

async function answer({ runtime: name, graph, inputs }: Request): Promise<Outputs> {
  let session = graph && sessions.get(graph.id);
  if (!session) {
    const runtime = await importRuntime(name);
    if (!graph) return {};
    session = await runtime.open(graph.path, graph.threads);
    sessions.set(graph.id, session);
  }
  // A runtime's own tensors cannot be sent.
  const outputs = Object.entries(inputs ? await session(inputs) : {});
  return Object.fromEntries(
    outputs.map(([output, tensor]) => [output, tensor && { data: tensor.data, dims: tensor.dims }]),
  );
}

async function serve(request: Request): Promise<void> {
  const reply: Reply = await answer(request).then(
    (outputs) => ({ outputs }),
    (error: unknown) => ({ failure: error instanceof Error ? error.message : String(error) }),
  );
  if (parentPort) parentPort.postMessage(reply);
  else if (process.connected) process.send?.(reply);
  for (const tensor of parentPort && "outputs" in reply ? Object.values(reply.outputs) : [])
    if (tensor) release(tensor.data);
}

if (parentPort) parentPort.on("message", serve);
else {
  process.on("message", (request) => serve(request as Request));
  // Ctrl-C reaches the whole group, and the parent may still have writes to finish. This process ends when it does.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
}
