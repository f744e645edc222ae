import { z } from "zod";
import { asMnemosError, MnemosError } from "../memory/errors.js";
import { ModelFiles } from "./files/model-files.js";
import type { LocalModel, LocalSettings, RuntimeName } from "./local-options.js";
import { loadPairTokenizer, type PairTokenizer } from "./nli-tokenizer.js";
import type { ContradictionModel, StatementPair } from "./ports.js";
import { selectRuntime } from "./runtime/select.js";
import { int64, type Session } from "./runtime/session.js";
import { type Report, SharedModels } from "./shared-model.js";
import { softmax } from "./softmax.js";

type Label = "contradiction" | "entailment";

interface Classifier {
  runtime: RuntimeName;
  session: Session;
  tokenize: PairTokenizer;
  labels: string[];
}

const MAX_TOKENS = 128;

const modelConfig = z.object({ id2label: z.record(z.string(), z.string()) });

const classifiers = new SharedModels(loadClassifier);

/** A natural-language-inference model from the hub or a folder. */
export function nliModel(
  settings: LocalSettings,
  onProgress: Report | undefined,
): Required<ContradictionModel> & LocalModel {
  const classifier = classifiers.handle(settings, onProgress);
  const probabilities = async (label: Label, pairs: StatementPair[]) => {
    const result: number[] = [];
    try {
      for (const pair of pairs) {
        const loaded = await classifier.get();
        result.push((await classify(loaded, pair))[loaded.labels.indexOf(label)] as number);
      }
    } catch (error) {
      throw asMnemosError(error, "MODEL_FAILED", `The model ${settings.model} could not compare two statements`);
    }
    return result;
  };
  return {
    id: settings.model,
    get runtime() {
      return classifier.runtime;
    },
    async load() {
      await classifier.get();
    },
    score: (pairs) => probabilities("contradiction", pairs),
    entailment: (pairs) => probabilities("entailment", pairs),
  };
}

async function loadClassifier(settings: LocalSettings, report: Report): Promise<Classifier> {
  const runtime = await selectRuntime(settings);
  const files = new ModelFiles(settings, report);
  const labels = labelsOf(settings.model, await files.json("config.json"));
  const tokenize = await loadPairTokenizer(files, MAX_TOKENS);
  const session = await runtime.open(await files.path("onnx/model.onnx"), settings.threads ?? 1);
  return { runtime: runtime.name, session, tokenize, labels };
}

function labelsOf(model: string, config: unknown): string[] {
  // Whole-number keys come in ascending order, which is that of the logits.
  const labels = Object.values(modelConfig.safeParse(config).data?.id2label ?? {}).map((label) => label.toLowerCase());
  if (labels.includes("contradiction") && labels.includes("entailment")) return labels;
  const message = `The model ${model} has no "contradiction" and "entailment" labels in its config.json. Choose a natural-language-inference model.`;
  throw new MnemosError({ code: "INVALID_CONFIG", message, details: { model, labels } });
}

async function classify({ session, tokenize, labels }: Classifier, pair: StatementPair): Promise<number[]> {
  const { ids, segments } = tokenize(pair.older, pair.newer);
  const inputs = { input_ids: int64(ids), attention_mask: int64(ids.map(() => 1)), token_type_ids: int64(segments) };
  const { logits } = await session(inputs);
  if (logits?.data.length !== labels.length) throw new Error("it does not give one logit for each label");
  return softmax([...logits.data]);
}
