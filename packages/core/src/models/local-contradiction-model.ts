import { optionsObject, parse } from "../memory/fields.js";
import { type LocalModel, type LocalModelOptions, localModelFields, localSettings } from "./local-options.js";
import { nliModel } from "./nli-model.js";
import type { ContradictionModel } from "./ports.js";
import { TRAINED_MODELS, trainedModels } from "./trained/index.js";
import { endedShare, type TrainedModels } from "./trained/ports.js";

/** The trained models began as this one, and a program that names it gets them. */
const BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall";
/** Registered, so that a model from the CJS build serves a hub from the ESM one. */
const ENGINE = Symbol.for("@mnemos/core/engine");

/** The models that a hub's `contradictionModel` option stands for. */
export interface Engine {
  trained: TrainedModels | null;
  /** A caller's own model, which confirms or vetoes what the pair model finds. */
  secondOpinion: ContradictionModel | null;
}

const modelOptions = optionsObject(localModelFields);

/**
 * The trained pair model, or with `model` a natural-language-inference model, in this process. It loads on first use.
 * A hub that is given it runs both trained models with its `runtime` and `threads`.
 */
export function localContradictionModel(options: LocalModelOptions = {}): Required<ContradictionModel> & LocalModel {
  const given = parse(modelOptions, options, "localContradictionModel options", "INVALID_CONFIG");
  const settings = localSettings(given.model ?? BASE_MODEL, given);
  const own = settings.model === BASE_MODEL ? null : nliModel(settings, given.onProgress);
  const trained = trainedModels(settings, own ? undefined : given.onProgress);
  const engine: Engine = { trained, secondOpinion: own };
  return Object.defineProperty(own ?? asContradictionModel(trained), ENGINE, { value: engine });
}

function asContradictionModel(trained: TrainedModels & LocalModel): Required<ContradictionModel> & LocalModel {
  return {
    id: TRAINED_MODELS,
    get runtime() {
      return trained.runtime;
    },
    load: trained.load,
    score: async (pairs) =>
      (await trained.pairModel.relate(pairs)).map((each) => Math.min(1, endedShare(each) + each.partly)),
    entailment: async (pairs) => (await trained.pairModel.relate(pairs)).map(({ same }) => same),
  };
}

export function engineOf(option: ContradictionModel | false | undefined): Engine {
  if (option === false) return { trained: null, secondOpinion: null };
  const model: ContradictionModel & { [ENGINE]?: Engine } = option ?? localContradictionModel();
  return model[ENGINE] ?? { ...engineOf(undefined), secondOpinion: model };
}
