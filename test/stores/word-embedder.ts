import { hash } from "node:crypto";
import type { Embedder } from "@mnemos/core";

const DIMENSIONS = 64;

/** For tests in which claims are given and meaning plays no part: texts that share words come out similar. */
export const wordEmbedder: Embedder = {
  id: "words",
  dimensions: DIMENSIONS,
  async embed(texts) {
    return texts.map((text) => {
      const digests = (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]).map((word) =>
        hash("sha512", word, "buffer"),
      );
      return Float32Array.from({ length: DIMENSIONS }, (_, i) =>
        digests.reduce((sum, each) => sum + each.readInt8(i), 0),
      );
    });
  },
};

export const WITHOUT_MODELS = { embedder: wordEmbedder, contradictionModel: false } as const;

/** The arguments of `remember` for an attribute that holds one value. */
export function fact(attribute: string, value: string) {
  const claim = { subject: "user", attribute, value };
  return [`My ${attribute} is ${value}`, { claim, cardinality: "one" }] as const;
}
