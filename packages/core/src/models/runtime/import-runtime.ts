import type { RuntimeName } from "../local-options.js";
import { type OnnxModule, onnxRuntime } from "./onnx-runtime.js";
import type { Runtime } from "./session.js";
import { type TransformersModule, transformersRuntime } from "./transformers.js";

/** Loads a runtime into this thread. */
export async function importRuntime(name: RuntimeName): Promise<Runtime> {
  const module = await importPackage(name);
  if (name.startsWith("onnxruntime-")) {
    return onnxRuntime(name, ("default" in module ? module.default : module) as OnnxModule);
  }
  return transformersRuntime(module as TransformersModule);
}

/** Our own dependencies are named literally, so that file tracers find them; bundlers must not look for the others. */
function importPackage(name: RuntimeName): Promise<object> {
  if (name === "@huggingface/transformers") return import("@huggingface/transformers");
  // @ts-expect-error This release was published without its declarations.
  if (name === "onnxruntime-cpu") return import("onnxruntime-cpu");
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}
