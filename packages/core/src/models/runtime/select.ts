import { MnemosError, messageOf } from "../../memory/errors.js";
import type { LocalSettings, RuntimeName } from "../local-options.js";
import { importRuntime } from "./import-runtime.js";
import { pooledRuntime } from "./pool.js";
import type { Runtime } from "./session.js";
import { takingTurns } from "./take-turn.js";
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

let fastest: Promise<RuntimeName> | undefined;

export async function selectRuntime({ runtime: choice, workers }: LocalSettings): Promise<Runtime> {
  // A module that the application imported cannot be handed to another thread.
  if (typeof choice === "object") return takingTurns(transformersRuntime(choice as unknown as TransformersModule));
  if (choice) return startRuntime(choice, workers).catch((cause) => Promise.reject(notInstalled(choice, cause)));
  fastest ??= findFastest(workers).catch((error: unknown) => {
    fastest = undefined;
    throw error;
  });
  return startRuntime(await fastest, workers);
}

async function startRuntime(name: RuntimeName, workers: number): Promise<Runtime> {
  // ONNX Runtime reads this when its library loads.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  return workers > 0 ? pooledRuntime(name, workers) : takingTurns(await importRuntime(name));
}

async function findFastest(workers: number): Promise<RuntimeName> {
  const failures: string[] = [];
  for (const name of PREFERENCE) {
    try {
      await startRuntime(name, workers);
      if (failures.length > 0) warnOfFallback(name, failures);
      return name;
    } catch (error) {
      failures.push(`${name}: ${firstLine(error)}`);
    }
  }
  const reasons = failures.join("; ");
  const remedy =
    remedyForPlatform(reasons) ??
    `Run \`${INSTALL_FASTEST}\`, or, on a platform without its binaries, \`npm install onnxruntime-web\``;
  const message = `No runtime for the local models could be loaded (${reasons}). ${remedy}.`;
  throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { failures } });
}

/** Where the binaries cannot run, installing them again does not help. */
function remedyForPlatform(failure: string): string | undefined {
  const forWeb = "`npm install onnxruntime-web`";
  const instead = failure.includes("onnxruntime-cpu")
    ? `Run ${forWeb}`
    : `Use the runtime onnxruntime-cpu, or run ${forWeb}`;
  if (/GLIBC(?:XX)?_\d/.test(failure)) return `This system's glibc is older than those binaries need. ${instead}`;
  return /darwin[/\\]x64/.test(failure) ? `That release has no binaries for an Intel Mac. ${instead}` : undefined;
}

function warnOfFallback(name: RuntimeName, failures: string[]): void {
  const remedy = remedyForPlatform(failures.join())
    ? "It cannot run on this system."
    : `To get it, run \`${INSTALL_FASTEST}\`.`;
  process.emitWarning(
    `Mnemos is running its models on ${name}, because transformers.js, which may be faster, could not be loaded. ${remedy} To keep ${name} without this warning, set MNEMOS_RUNTIME=${name}.`,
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
  const remedy = remedyForPlatform(`${name}: ${firstLine(cause)}`) ?? `${remedies[name]}, or choose no runtime`;
  const message = `The runtime ${name} could not be loaded: ${firstLine(cause)}. ${remedy}.`;
  return new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { runtime: name }, cause });
}

function firstLine(error: unknown): string {
  return messageOf(error).trim().split("\n", 1).join("");
}
