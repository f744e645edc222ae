/** A default model's commit on the hub, and the SHA-256 of each file that is read from it. */
interface Pin {
  revision: string;
  sha256: Readonly<Record<string, string>>;
}

export const DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";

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
]);
