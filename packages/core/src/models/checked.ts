// A model can be anyone's code, so nothing that it returns is stored or acted on unchecked.
import { asMnemosError, MnemosError } from "../memory/errors.js";
import { cosine, toUnit } from "../memory/vectors.js";
import type { Embedder } from "./ports.js";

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
    const squares = cosine(vector, vector);
    if (!Number.isFinite(squares)) throw fault("a vector that holds NaN or an infinity");
    if (squares === 0) throw fault("a vector of zeros");
    return toUnit(vector, squares);
  });
}

/** One score for each of `count` pairs, from the model that `name` describes. */
export async function scoreChecked(name: string, count: number, score: () => Promise<number[]>): Promise<number[]> {
  const scores = await score().catch((error: unknown) => {
    throw asMnemosError(error, "MODEL_FAILED", `${name} failed`);
  });
  if (scores?.length === count && scores.every((each) => each >= 0 && each <= 1)) return scores;
  const message = `${name} must return one score from 0 to 1 for each pair. Nothing was stored.`;
  throw new MnemosError({ code: "MODEL_FAILED", message });
}
