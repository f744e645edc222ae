import type { ModelFiles } from "./files/model-files.js";
import { Unigram, type UnigramModel } from "./unigram.js";

export interface EncodedPair {
  ids: number[];
  /** Which of the two statements each token belongs to. */
  segments: number[];
}

export type PairTokenizer = (premise: string, hypothesis: string) => EncodedPair;

interface TokenizerFile {
  model: UnigramModel | { type: "WordPiece" | "BPE" };
  added_tokens: { id: number; content: string }[];
}

/** Spares tokenising the part of a long text that would be cut off anyway. */
const MAX_CHARACTERS_PER_TOKEN = 16;

/** A pair of more than `maxTokens` loses the end of its longer statement. */
export async function loadPairTokenizer(files: ModelFiles, maxTokens: number): Promise<PairTokenizer> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const { model, ...rest } = (await files.json("tokenizer.json")) as unknown as TokenizerFile;
  const unigram = model.type === "Unigram" ? new Unigram(model) : undefined;
  const libraryModel = model.type === "Unigram" ? { ...model, vocab: model.vocab.slice(0, model.unk_id + 1) } : model;
  const tokenizer = new Tokenizer({ ...rest, model: libraryModel }, await files.json("tokenizer_config.json"));
  for (const { content } of rest.added_tokens) unigram?.exclude(content);

  const encode = (whole: string): number[] => {
    const text = whole.slice(0, maxTokens * MAX_CHARACTERS_PER_TOKEN);
    if (!unigram) return tokenizer.encode(text, { add_special_tokens: false }).ids;
    const normal = tokenizer.normalizer?.normalize(text) ?? text;
    if (normal === "") return [];
    return (tokenizer.pre_tokenizer?.pre_tokenize(normal) ?? [normal]).flatMap((word) => unigram.encode(word));
  };

  // The model's own layout of a pair, with a stand-in for each statement.
  const layout = tokenizer.post_processor?.post_process(["$0"], ["$1"], true) ?? { tokens: ["$0", "$1"] };
  const room = maxTokens - (layout.tokens.length - 2);
  return (premise, hypothesis) => {
    const [first, second] = [encode(premise), encode(hypothesis)];
    const kept = first.slice(0, Math.max(room - second.length, Math.floor(room / 2)));
    const statements: Record<string, number[]> = { $0: kept, $1: second.slice(0, room - kept.length) };
    const parts = layout.tokens.map((token) => statements[token] ?? [tokenizer.token_to_id(token) as number]);
    return { ids: parts.flat(), segments: parts.flatMap((part, i) => part.map(() => layout.token_type_ids?.[i] ?? 0)) };
  };
}
