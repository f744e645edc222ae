// A model can be anyone's code, so nothing that it returns is stored or acted on unchecked.
import { asMnemosError, MnemosError } from "../memory/errors.js";
import type { ContradictionModel, Embedder } from "./ports.js";

/** One unit vector for each text. */
export async function embedChecked(embedder: Embedder, texts: readonly string[]): Promise<Float32Array[]> {
  const { id, dimensions } = embedder;
  const fault = (what: string): MnemosError => {
    const message = `The embedder "${id}" returned ${what}. Nothing was stored; mend the embedder and try again.`;
    return new MnemosError({ code: "EMBEDDER_FAILED", message, details: { embedder: id } });
  };
  let vectors: ArrayLike<number>[];
  try {
    vectors = texts.length === 0 ? [] : await embedder.embed([...texts]);
  } catch (error) {
    throw asMnemosError(error, "EMBEDDER_FAILED", `The embedder "${id}" failed, and nothing was stored`);
  }
  if (!Array.isArray(vectors) || vectors.length !== texts.length) {
    throw fault(`${Array.isArray(vectors) ? vectors.length : "no list of"} vectors for ${texts.length} texts`);
  }
  return vectors.map((given) => {
    if (given?.length !== dimensions) throw fault(`a vector of size ${given?.length}, not ${dimensions}`);
    const vector = new Float32Array(given);
    let squares = 0;
    for (let i = 0; i < dimensions; i += 1) squares += (vector[i] as number) ** 2;
    if (!Number.isFinite(squares)) throw fault("a vector that holds NaN or an infinity");
    if (squares === 0) throw fault("a vector of zeros");
    const scale = 1 / Math.sqrt(squares);
    for (let i = 0; i < dimensions; i += 1) vector[i] = (vector[i] as number) * scale;
    return vector;
  });
}

export function checkedContradictionModel(model: ContradictionModel): ContradictionModel {
  const checked =
    (method: ContradictionModel["score"]): ContradictionModel["score"] =>
    async (pairs) => {
      let scores: number[];
      try {
        scores = pairs.length === 0 ? [] : await method.call(model, pairs);
      } catch (error) {
        throw asMnemosError(error, "MODEL_FAILED", `The contradiction model "${model.id}" failed`);
      }
      if (scores?.length === pairs.length && scores.every((score) => score >= 0 && score <= 1)) return scores;
      const message = `The contradiction model "${model.id}" must return one score from 0 to 1 for each pair. Nothing was stored.`;
      throw new MnemosError({ code: "MODEL_FAILED", message });
    };
  return {
    id: model.id,
    load: async () => model.load?.(),
    score: checked(model.score),
    entailment: model.entailment && checked(model.entailment),
  };
}
