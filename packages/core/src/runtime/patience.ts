// A model or a stream can be anyone's code, and may never answer. Nothing waits for one beyond its time or the caller's signal.
import { LRUCache } from "lru-cache";
import type { ImportSource } from "../memory/api.js";
import { type Patience, type Stop, within } from "../memory/deadline.js";
import { MnemosError } from "../memory/errors.js";
import { digest } from "../memory/ids.js";
import { scoreChecked } from "../models/checked.js";
import { isDownloading } from "../models/files/download.js";
import type { ContradictionModel, Embedder, Extractor, Judge, Judgement } from "../models/ports.js";
import type { TrainedModels } from "../models/trained/ports.js";

const REMEMBERED_JUDGEMENTS = 2_000;
/** A limit that suits a remote service would not let these load. */
const LEAST_FOR_TRAINED_MS = 60_000;

type Trained = Pick<TrainedModels, "pairModel" | "reader">;

function stalled(what: string, { timeoutMs }: Patience): never {
  const message = `${what} did not answer within ${timeoutMs} ms. Mend it, or raise the hub's stallTimeoutMs.`;
  throw new MnemosError({ code: "TIMEOUT", message, details: { timeoutMs } });
}

function awaiting<Result>(patience: Patience, what: string, ask: (stop: Stop) => Promise<Result>): Promise<Result> {
  return within(patience, ask, () => stalled(what, patience));
}

/** A local model's first call waits for its files. A download has limits of its own, and loading follows it. */
function awaitingModel<Result>(patience: Patience, what: string, ask: () => Promise<Result>): Promise<Result> {
  let wasDownloading = false;
  return within(patience, ask, () => {
    if (!wasDownloading && !isDownloading()) stalled(what, patience);
    wasDownloading = isDownloading();
  });
}

export function limitedSource(source: ImportSource, patience: Patience): ImportSource {
  return Symbol.asyncIterator in Object(source) ? limitedParts(source as Stream, patience) : source;
}

type Stream = AsyncIterable<string | Uint8Array> & { destroy?(): void };

async function* limitedParts(stream: Stream, patience: Patience): AsyncGenerator<string | Uint8Array> {
  const parts = stream[Symbol.asyncIterator]();
  let hasEnded = false;
  try {
    while (!hasEnded) {
      const next = await awaiting(patience, "The import's stream", () => parts.next());
      if (next.done) hasEnded = true;
      else yield next.value;
    }
  } finally {
    if (!hasEnded) {
      stream.destroy?.();
      // Not awaited: it queues behind the read that has stalled, and the call already has its error.
      void Promise.allSettled([parts.return?.()]);
    }
  }
}

export function limitedEmbedder(embedder: Embedder, patience: Patience): Embedder {
  const { id, dimensions } = embedder;
  return {
    id,
    dimensions,
    embed: (texts) => awaitingModel(patience, `The embedder "${id}"`, () => embedder.embed(texts)),
  };
}

export function limitedModel(model: ContradictionModel, patience: Patience): ContradictionModel {
  const name = `The contradiction model "${model.id}"`;
  const limited =
    (method: ContradictionModel["score"]): ContradictionModel["score"] =>
    (pairs) =>
      scoreChecked(name, pairs.length, () => awaitingModel(patience, name, () => method.call(model, pairs)));
  return { id: model.id, score: limited(model.score), entailment: model.entailment && limited(model.entailment) };
}

export function limitedTrained({ pairModel, reader }: Trained, { timeoutMs, signal }: Patience): Trained {
  const own = { timeoutMs: Math.max(timeoutMs, LEAST_FOR_TRAINED_MS), signal };
  return {
    pairModel: { relate: (pairs, rank) => awaiting(own, "The pair model", () => pairModel.relate(pairs, rank)) },
    reader: { label: (exchange) => awaiting(own, "The reader", () => reader.label(exchange)) },
  };
}

export function limitedExtractor(extractor: Extractor, patience: Patience): Extractor {
  const own = { ...patience, timeoutMs: extractor.timeoutMs ?? patience.timeoutMs };
  return { extract: (turn) => awaiting(own, "The extractor", ({ signal }) => extractor.extract(turn, { signal })) };
}

/** It also keeps its answers and failures, since a commit that loses a race decides the same pairs again. */
export function limitedJudge(judge: Judge, patience: Patience): Judge {
  const own = { ...patience, timeoutMs: judge.timeoutMs ?? patience.timeoutMs };
  let asked: LRUCache<string, Promise<Judgement>> | undefined;
  return {
    judge(pair) {
      asked ??= new LRUCache({ max: REMEMBERED_JUDGEMENTS });
      const key = digest(pair.older, pair.newer);
      const judgement = asked.get(key) ?? awaiting(own, "The judge", ({ signal }) => judge.judge(pair, { signal }));
      asked.set(key, judgement);
      return judgement;
    },
  };
}
