import { LRUCache } from "lru-cache";
import { asMnemosError } from "../../memory/errors.js";
import { digest } from "../../memory/ids.js";
import type { LocalModel, LocalSettings } from "../local-options.js";
import { type Report, SharedModels } from "../shared-model.js";
import { loadGraph } from "./graph.js";
import { calibrated, logitsOf, type PairSettings } from "./pair-model.js";
import type { Relations, TrainedModels } from "./ports.js";
import { label, type ReaderSettings } from "./reader-model.js";

export const TRAINED_MODELS = "@mnemos/models";
const REMEMBERED_PAIRS = 4096;

const pairGraphs = new SharedModels(async (settings: LocalSettings) => ({
  ...(await loadGraph<PairSettings>("pair", settings)),
  // By a digest of both texts, which are all that the result depends on. A commit's retry asks about the same pairs.
  recent: new LRUCache<string, number[]>({ max: REMEMBERED_PAIRS }),
}));
const readerGraphs = new SharedModels((settings: LocalSettings) => loadGraph<ReaderSettings>("reader", settings));

/** The pair model and the reader. Each loads on first use, once for each runtime and number of threads. */
export function trainedModels(given: LocalSettings, onProgress: Report | undefined): TrainedModels & LocalModel {
  const settings = { ...given, model: TRAINED_MODELS, modelDir: undefined, cacheDir: "", stallTimeoutMs: 0 };
  const pairGraph = pairGraphs.handle(settings, onProgress);
  const readerGraph = readerGraphs.handle(settings, undefined);
  return {
    get runtime() {
      return pairGraph.runtime;
    },
    async load() {
      await pairGraph.get();
      await readerGraph.get();
    },
    pairModel: {
      async relate(pairs, rank = 0) {
        const results: Relations[] = [];
        try {
          for (const pair of pairs) {
            const graph = await pairGraph.get();
            const key = digest(pair.older, pair.newer);
            const logits = graph.recent.get(key) ?? (await logitsOf(graph, pair));
            graph.recent.set(key, logits);
            results.push(calibrated(graph.settings, logits, rank));
          }
        } catch (error) {
          throw asMnemosError(error, "MODEL_FAILED", "The pair model could not compare two statements");
        }
        return results;
      },
    },
    reader: {
      async label(exchange) {
        try {
          return await label(await readerGraph.get(), exchange);
        } catch (error) {
          throw asMnemosError(error, "MODEL_FAILED", "The reader could not read a turn");
        }
      },
    },
  };
}
