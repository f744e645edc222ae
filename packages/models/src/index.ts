import { fileURLToPath } from "node:url";

/** The path of each file of the weights. They are named one by one, so that a bundler's file tracer copies them. */
export function weightFiles(): Record<
  "vocabulary" | "words" | "pairGraph" | "pairSettings" | "readerGraph" | "readerSettings",
  string
> {
  return {
    vocabulary: fileURLToPath(new URL("../weights/vocabulary.json", import.meta.url)),
    words: fileURLToPath(new URL("../weights/words.bin", import.meta.url)),
    pairGraph: fileURLToPath(new URL("../weights/onnx/pair.onnx", import.meta.url)),
    pairSettings: fileURLToPath(new URL("../weights/pair.json", import.meta.url)),
    readerGraph: fileURLToPath(new URL("../weights/onnx/reader.onnx", import.meta.url)),
    readerSettings: fileURLToPath(new URL("../weights/reader.json", import.meta.url)),
  };
}
