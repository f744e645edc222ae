import type { RuntimeName } from "../local-options.js";
import { FairQueue } from "./fair-queue.js";
import type { Reply, Request } from "./protocol.js";
import { RemoteWorker } from "./remote-worker.js";
import type { Outputs, Runtime } from "./session.js";

interface Job {
  request: Request;
  settle(reply: Reply): void;
}

/** Runs one runtime's graphs off the main thread. A worker is started only when all the others are busy. */
class Pool {
  size = 1;
  readonly #name: RuntimeName;
  readonly #waiting = new FairQueue<Job>();
  readonly #idle: RemoteWorker[] = [];
  #busy = 0;

  constructor(name: RuntimeName) {
    this.#name = name;
  }

  async ask(work: Omit<Request, "runtime">): Promise<Outputs> {
    const reply = await new Promise<Reply>((settle) => {
      this.#waiting.add({ request: { runtime: this.#name, ...work }, settle });
      this.#dispatch();
    });
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.outputs;
  }

  #dispatch(): void {
    const job = this.#busy < this.size ? this.#waiting.take() : undefined;
    if (!job) return;
    this.#busy += 1;
    this.#run(job.request)
      .catch((error: unknown) => ({ failure: `its inference worker could not be used (${String(error)})` }))
      .then((reply) => {
        this.#busy -= 1;
        this.#dispatch();
        job.settle(reply);
      });
  }

  async #run(request: Request): Promise<Reply> {
    let worker = this.#idle.pop();
    while (worker?.isDead) worker = this.#idle.pop();
    worker ??= new RemoteWorker(this.#name);
    const reply = await worker.ask(request);
    // A worker that cannot import the runtime is of no use, and would remember its failure.
    if ("failure" in reply && !request.graph) worker.end();
    else this.#idle.push(worker);
    return reply;
  }
}

const pools = new Map<RuntimeName, Pool>();
let graphsOpened = 0;

/** All models on one runtime share a pool, which is as large as the most `workers` that any has asked for. */
export async function pooledRuntime(name: RuntimeName, workers: number): Promise<Runtime> {
  const pool = pools.get(name) ?? new Pool(name);
  pools.set(name, pool);
  pool.size = Math.max(pool.size, workers);
  await pool.ask({});
  return {
    name,
    async open(path, threads) {
      const graph = { id: ++graphsOpened, path, threads };
      await pool.ask({ graph });
      return (inputs) => pool.ask({ graph, inputs });
    },
  };
}
