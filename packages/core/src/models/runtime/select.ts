import { MnemosError, messageOf } from "../../memory/errors.js";
import type { LocalSettings, RuntimeName } from "../local-options.js";
import { type OnnxModule, onnxRuntime } from "./onnx-runtime.js";
import type { Runtime } from "./session.js";
import { type TransformersModule, transformersRuntime } from "./transformers.js";

/**
 * Fastest first. `onnxruntime-cpu` is our alias for onnxruntime-node 1.17.0, the last release without an install
 * script, so it is there even where that script fails and npm drops transformers.js. An application's own
 * onnxruntime-node comes before it, because some pairs of releases crash when one process loads both.
 */
const PREFERENCE: RuntimeName[] = [
  "@huggingface/transformers",
  "onnxruntime-node",
  "onnxruntime-cpu",
  "onnxruntime-web",
];

const INSTALL_FASTEST = "ONNXRUNTIME_NODE_INSTALL=skip npm install @huggingface/transformers";

let fastest: Promise<Runtime> | undefined;

export async function selectRuntime(choice: LocalSettings["runtime"]): Promise<Runtime> {
  if (typeof choice === "object") return transformersRuntime(choice as unknown as TransformersModule);
  if (choice) return importRuntime(choice).catch((cause) => Promise.reject(notInstalled(choice, cause)));
  fastest ??= findFastest().catch((error: unknown) => {
    fastest = undefined;
    throw error;
  });
  return fastest;
}

async function findFastest(): Promise<Runtime> {
  const failures: string[] = [];
  for (const name of PREFERENCE) {
    try {
      const runtime = await importRuntime(name);
      if (failures.length > 0) warnOfFallback(name, failures);
      return runtime;
    } catch (error) {
      failures.push(`${name}: ${firstLine(error)}`);
    }
  }
  const message = `No runtime for the local models could be loaded (${failures.join("; ")}). Run \`${INSTALL_FASTEST}\`, or, on a platform without its binaries, \`npm install onnxruntime-web\`.`;
  throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { failures } });
}

async function importRuntime(name: RuntimeName): Promise<Runtime> {
  // ONNX Runtime reads this when its library loads.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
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

function warnOfFallback(name: RuntimeName, failures: string[]): void {
  process.emitWarning(
    `Mnemos is running its models on ${name}, because transformers.js, which may be faster, could not be loaded. To get it, run \`${INSTALL_FASTEST}\`. To keep ${name} without this warning, set MNEMOS_RUNTIME=${name}.`,
    { code: "MNEMOS_RUNTIME_FALLBACK", detail: failures[0] },
  );
}

function notInstalled(name: RuntimeName, cause: unknown): MnemosError {
  const remedies: Record<RuntimeName, string> = {
    "@huggingface/transformers": `Run \`${INSTALL_FASTEST}\``,
    "@xenova/transformers": "Install it, with its sharp overridden to 0.35 if sharp has no binary",
    "onnxruntime-node": "Run `ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node`",
    "onnxruntime-cpu": "Reinstall Mnemos with its optional dependencies",
    "onnxruntime-web": "Run `npm install onnxruntime-web`",
  };
  const message = `The runtime ${name} could not be loaded: ${firstLine(cause)}. ${remedies[name]}, or choose no runtime.`;
  return new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { runtime: name }, cause });
}

function firstLine(error: unknown): string {
  return messageOf(error).trim().split("\n", 1).join("");
}
