import { createHash } from "node:crypto";
import { MnemosError } from "../../memory/errors.js";
import { reasonOf } from "../fetch-failure.js";
import type { LocalSettings } from "../local-options.js";
import type { Report } from "../shared-model.js";
import { writeAtomically } from "./atomic-write.js";
import { PINS } from "./pins.js";

const REPORT_EVERY_MS = 100;
const OTHER_WAYS = "or set HF_ENDPOINT to a mirror, or pass modelDir, a folder that holds the model's files";

/** Fetches one of a model's files to `path`, where it appears only if it is complete and, when pinned, intact. */
export async function download(settings: LocalSettings, file: string, path: string, report: Report): Promise<void> {
  const { model } = settings;
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) {
    const message = `${file} of the model ${model} is missing or damaged in ${settings.cacheDir}, and HF_HUB_OFFLINE forbids a download. Unset it once, or pass modelDir, a folder that holds the model's files.`;
    throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model, file } });
  }
  await writeAtomically(path, receive(settings, file, report));
}

async function* receive(settings: LocalSettings, file: string, report: Report): AsyncGenerator<Uint8Array> {
  const { model, stallTimeoutMs } = settings;
  const endpoint = hubEndpoint();
  const stop = new AbortController();
  const watchdog = setTimeout(() => stop.abort(new Error(`nothing arrived for ${stallTimeoutMs} ms`)), stallTimeoutMs);
  try {
    const response = await request(endpoint, model, file, stop.signal);
    // With compression the header counts other bytes than those that arrive here.
    const total = response.headers.has("content-encoding")
      ? null
      : Number(response.headers.get("content-length")) || null;
    const hash = createHash("sha256");
    let loaded = 0;
    let reportedAt = 0;
    for await (const chunk of response.body ?? []) {
      watchdog.refresh();
      if (Date.now() - reportedAt >= REPORT_EVERY_MS) {
        report({ status: "downloading", model, file, loaded, total });
        reportedAt = Date.now();
      }
      hash.update(chunk);
      loaded += chunk.length;
      yield chunk;
    }
    const expected = PINS.get(model)?.sha256[file];
    if (expected && hash.digest("hex") !== expected) throw new Error("what arrived does not have the expected SHA-256");
    report({ status: "downloading", model, file, loaded, total: loaded });
  } catch (cause) {
    const message = `Could not download ${file} of the model ${model} from ${endpoint.origin}: ${reasonOf(cause)}. Check the connection (a proxy needs NODE_USE_ENV_PROXY=1) and call again, ${OTHER_WAYS}.`;
    throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model, file }, cause });
  } finally {
    clearTimeout(watchdog);
    stop.abort();
  }
}

async function request(endpoint: URL, model: string, file: string, signal: AbortSignal): Promise<Response> {
  const token = process.env.HF_TOKEN?.trim();
  // fetch would quote a malformed header in its error.
  if (token && !/^[!-~]+$/.test(token)) throw new Error("HF_TOKEN holds characters that no token has");
  // fetch drops this header when the hub redirects to another origin.
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const base = endpoint.href.replace(/\/+$/, "");
  const get = (revision: string) => fetch(`${base}/${model}/resolve/${revision}/${file}`, { headers, signal });
  const pinned = PINS.get(model)?.revision;
  let response = await get(pinned ?? "main");
  // Some mirrors keep only the main branch. The hash still decides whether its file is the right one.
  if (pinned && response.status === 404) response = await get("main");
  if (response.ok) return response;
  const hint = [401, 403, 404].includes(response.status)
    ? " (check the model's name, and HF_TOKEN if it is private)"
    : "";
  throw new Error(`the server answered ${response.status}${hint}`);
}

function hubEndpoint(): URL {
  const url = URL.parse(process.env.HF_ENDPOINT || "https://huggingface.co");
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const message = "HF_ENDPOINT must be an http or https URL with no user name or password; put a token in HF_TOKEN.";
  throw new MnemosError({ code: "MODEL_UNAVAILABLE", message });
}
