import { Layers } from "./layers.js";
import { OnnxGraph } from "./onnx-graph.js";
import type { Matrix, Safetensors } from "./safetensors.js";

/** The most tokens that the graph reads. Up to here DeBERTa's distances are exact, and need no logarithmic buckets. */
export const MAX_TOKENS = 128;

// The shape of DeBERTa-v3-xsmall.
const LAYERS = 12;
const HEADS = 6;
const HEAD_WIDTH = 64;
export const WIDTH = HEADS * HEAD_WIDTH;
const EPSILON = 1e-7;
/** The row of the position table that stands for a distance of zero. */
const ZERO_DISTANCE_ROW = 256;

interface Build {
  graph: OnnxGraph;
  layers: Layers;
}

interface Positions {
  /** One embedding for each distance, from the most negative up. */
  table: Matrix;
  /** The rows of `table` for the distances that this input holds. */
  used: string;
  /** For each head and pair of tokens (i, j), the place in `used` of i - j; and the same for j - i. */
  forward: string;
  backward: string;
}

/**
 * The bytes of an 8-bit ONNX model, from embedded `words` [tokens, width] to `logits` [1, 3], made from the
 * published weights of a DeBERTa-v3-xsmall classifier. The architecture is that of He et al., arXiv:2006.03654.
 */
export async function* convertEncoder(weights: Safetensors): AsyncGenerator<Uint8Array> {
  const graph = new OnnxGraph();
  const layers = new Layers(graph, weights, EPSILON);
  const words = graph.input("words", ["tokens", WIDTH]);
  const positions = await relativePositions({ graph, layers }, weights, words);
  let states = await layers.norm("deberta.embeddings.LayerNorm", words);
  for (let layer = 0; layer < LAYERS; layer++) {
    yield* graph.flush();
    states = await encoderLayer({ graph, layers }, `deberta.encoder.layer.${layer}`, states, positions);
  }
  const first = graph.apply("Gather", [states, graph.integers(0)]);
  const pooled = graph.apply("com.microsoft:Gelu", [await layers.exactLinear("pooler.dense", first)]);
  graph.output("logits", await layers.exactLinear("classifier", pooled), [1, 3]);
  yield* graph.flush();
}

async function relativePositions({ graph, layers }: Build, weights: Safetensors, words: string): Promise<Positions> {
  const firstRow = ZERO_DISTANCE_ROW - (MAX_TOKENS - 1);
  const table = await weights.read("deberta.encoder.rel_embeddings.weight", firstRow, 2 * MAX_TOKENS - 1);
  const [zero, one, centre] = [graph.integer(0), graph.integer(1), graph.integer(MAX_TOKENS - 1)];
  const count = graph.apply("Gather", [graph.apply("Shape", [words]), zero]);
  const farthest = graph.apply("Sub", [count, one]);
  const used = graph.apply("Range", [graph.apply("Sub", [centre, farthest]), graph.apply("Add", [centre, count]), one]);
  const indexes = graph.apply("Range", [zero, count, one]);
  const distances = graph.apply("Sub", [graph.apply("Unsqueeze", [indexes, graph.integers(1)]), indexes]);
  const forward = graph.apply("Expand", [graph.apply("Add", [distances, farthest]), graph.integers(HEADS, 1, 1)]);
  return {
    table: await layers.normNow("deberta.encoder.LayerNorm", table),
    used,
    forward,
    backward: graph.apply("Transpose", [forward], { perm: [0, 2, 1] }),
  };
}

async function encoderLayer(build: Build, name: string, input: string, positions: Positions): Promise<string> {
  const { graph, layers } = build;
  const residual = async (part: string, change: string, base: string) =>
    layers.norm(
      `${name}.${part}.LayerNorm`,
      graph.apply("Add", [await layers.linear(`${name}.${part}.dense`, change), base]),
    );
  const attended = await residual(
    "attention.output",
    await attention(build, `${name}.attention.self`, input, positions),
    input,
  );
  const widened = graph.apply("com.microsoft:Gelu", [await layers.linear(`${name}.intermediate.dense`, attended)]);
  return residual("output", widened, attended);
}

/** Disentangled attention: content to content, content to position, and position to content. */
async function attention({ graph, layers }: Build, name: string, input: string, positions: Positions): Promise<string> {
  const heads = (value: string, perm: number[]) =>
    graph.apply("Transpose", [graph.apply("Reshape", [value, graph.integers(-1, HEADS, HEAD_WIDTH)])], { perm });
  const asRows = (value: string) => heads(value, [1, 0, 2]);
  const asColumns = (value: string) => heads(value, [1, 2, 0]);
  const project = async (part: string) => layers.linear(`${name}.${part}_proj`, input);
  const [query, key, value] = [await project("query"), await project("key"), await project("value")];
  const projectPositions = async (part: string) =>
    graph.apply("Gather", [await layers.linearNow(`${name}.${part}_proj`, positions.table), positions.used]);
  const [positionQuery, positionKey] = [await projectPositions("query"), await projectPositions("key")];

  const queries = asRows(query);
  const match = (rows: string, other: string) => graph.apply("MatMul", [rows, asColumns(other)]);
  const toPosition = graph.apply("GatherElements", [match(queries, positionKey), positions.forward], { axis: 2 });
  const fromPosition = graph.apply("GatherElements", [match(asRows(key), positionQuery), positions.backward], {
    axis: 2,
  });
  const sum = graph.apply("Sum", [
    match(queries, key),
    toPosition,
    graph.apply("Transpose", [fromPosition], { perm: [0, 2, 1] }),
  ]);
  const shares = graph.apply("Softmax", [graph.apply("Mul", [sum, graph.float(1 / Math.sqrt(3 * HEAD_WIDTH))])]);
  const mixed = graph.apply("Transpose", [graph.apply("MatMul", [shares, asRows(value)])], { perm: [1, 0, 2] });
  return graph.apply("Reshape", [mixed, graph.integers(-1, WIDTH)]);
}
