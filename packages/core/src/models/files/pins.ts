/** A default model's commit on the hub, and the SHA-256 of each file that is read from it. */
interface Pin {
  revision: string;
  sha256: Readonly<Record<string, string>>;
}

export const DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
export const DEFAULT_CONTRADICTION_MODEL = "cross-encoder/nli-deberta-v3-xsmall";
/** Made here, and the same on every machine. Give them new names whenever the conversion changes. */
export const CONVERTED = { encoder: "onnx/mnemos_encoder_v1.onnx", words: "onnx/mnemos_words_v1.bin" } as const;

export const PINS: ReadonlyMap<string, Pin> = new Map<string, Pin>([
  [
    DEFAULT_EMBEDDING_MODEL,
    {
      revision: "751bff37182d3f1213fa05d7196b954e230abad9",
      sha256: {
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
        "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
      },
    },
  ],
  [
    DEFAULT_CONTRADICTION_MODEL,
    {
      revision: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
      sha256: {
        "config.json": "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342",
        "tokenizer.json": "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        "tokenizer_config.json": "f3eecd07c370ef0bf7dd3780d3cd68cf9c8b00c267e21a208ddcd8f82bfec1a6",
        "model.safetensors": "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        [CONVERTED.encoder]: "04f3fef64d1bf17c613e0cb5b8fdb74355ce97af60fbc194d7d88838187925cb",
        [CONVERTED.words]: "b48f96f661f3207776632f74fac8bdae760c334288580975d60e6d9a88c36cd1",
      },
    },
  ],
]);
