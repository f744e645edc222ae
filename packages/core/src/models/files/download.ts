import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MnemosError } from "../../memory/errors.js";
import { reasonOf, retryAfterMs } from "../fetch-failure.js";
import type { LocalSettings } from "../local-options.js";
import type { Report } from "../shared-model.js";
import { writeAtomically } from "./atomic-write.js";
import { PINS } from "./pins.js";

const REPORT_EVERY_MS = 100;
const MOST_RETRIES = 4;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 300_000;
const OTHER_WAYS = "or set HF_ENDPOINT to a mirror, or pass modelDir, a folder that holds the model's files";

let downloads = 0;

/** Fetches one of a model's files to `path`, where it appears only if it is complete and, when pinned, intact. */
export async function download(settings: LocalSettings, file: string, path: string, report: Report): Promise<void> {
  const { model } = settings;
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) {
    const message = `${file} of the model ${model} is missing or damaged in ${settings.cacheDir}, and HF_HUB_OFFLINE forbids a download. Unset it once, or pass modelDir, a folder that holds the model's files.`;
    throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model, file } });
  }
  downloads += 1;
  try {
    await writeAtomically(path, receive(settings, file, report));
  } finally {
    downloads -= 1;
  }
}

/** Whether this process is fetching a model's file. */
export function isDownloading(): boolean {
  return downloads > 0;
}

/** A failure that another attempt would only repeat. */
class Hopeless extends Error {}

/** The server has asked for a pause. */
class Deferred extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}

/** How far one file has got, over all attempts. */
interface Transfer {
  loaded: number;
  total: number | null;
  etag?: string;
}

async function* receive(settings: LocalSettings, file: string, report: Report): AsyncGenerator<Uint8Array> {
  const { model } = settings;
  const endpoint = hubEndpoint();
  const transfer: Transfer = { loaded: 0, total: null };
  const hash = createHash("sha256");
  let reportedAt = 0;
  try {
    for await (const chunk of withRetries(transfer, () => attempt(endpoint, settings, file, transfer))) {
      if (Date.now() - reportedAt >= REPORT_EVERY_MS) {
        report({ status: "downloading", model, file, loaded: transfer.loaded, total: transfer.total });
        reportedAt = Date.now();
      }
      hash.update(chunk);
      transfer.loaded += chunk.length;
      yield chunk;
    }
    const expected = PINS.get(model)?.sha256[file];
    if (expected && hash.digest("hex") !== expected) throw new Error("what arrived does not have the expected SHA-256");
    report({ status: "downloading", model, file, loaded: transfer.loaded, total: transfer.loaded });
  } catch (cause) {
    const advice =
      cause instanceof Deferred
        ? "Call again later"
        : "Check the connection (a proxy needs NODE_USE_ENV_PROXY=1) and call again";
    const message = `Could not download ${file} of the model ${model} from ${endpoint.origin}: ${reasonOf(cause)}. ${advice}, ${OTHER_WAYS}.`;
    throw new MnemosError({ code: "MODEL_UNAVAILABLE", message, details: { model, file }, cause });
  }
}

/** Only failures in a row count, so a connection that keeps breaking still gets through as long as it advances. */
async function* withRetries(transfer: Transfer, start: () => AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  for (let retries = 0; ; retries += 1) {
    const before = transfer.loaded;
    try {
      return yield* start();
    } catch (error) {
      if (transfer.loaded > before) retries = 0;
      const askedMs = error instanceof Deferred ? error.waitMs : 0;
      if (error instanceof Hopeless || retries === MOST_RETRIES || askedMs > LONGEST_WAIT_MS) throw error;
      await sleep(Math.max(askedMs, FIRST_WAIT_MS * 2 ** retries * (1 + Math.random() / 4)));
    }
  }
}

/** The bytes that follow those already loaded. */
async function* attempt(
  endpoint: URL,
  { model, stallTimeoutMs }: LocalSettings,
  file: string,
  transfer: Transfer,
): AsyncGenerator<Uint8Array> {
  const stop = new AbortController();
  const watchdog = setTimeout(() => stop.abort(new Error(`nothing arrived for ${stallTimeoutMs} ms`)), stallTimeoutMs);
  try {
    const response = await request(endpoint, model, file, transfer.loaded, stop.signal);
    // A server may ignore the range, and send everything again.
    let position = startOf(response, transfer, PINS.get(model)?.sha256[file] !== undefined);
    for await (const chunk of response.body ?? []) {
      watchdog.refresh();
      const held = transfer.loaded - position;
      position += chunk.length;
      if (held < chunk.length) yield chunk.subarray(held);
    }
    if (position < (transfer.total ?? transfer.loaded)) throw new Error(`it ended after ${position} bytes`);
  } finally {
    clearTimeout(watchdog);
    stop.abort();
  }
}

/** Where in the file a response begins. The first one sets what the others are held to. */
function startOf({ status, headers }: Response, transfer: Transfer, hasHash: boolean): number {
  const etag = headers.get("etag")?.replace(/^W\//, "");
  if (transfer.loaded === 0) {
    // With compression the header counts other bytes than those that arrive here.
    transfer.total = headers.has("content-encoding") ? null : Number(headers.get("content-length")) || null;
    transfer.etag = etag;
  } else if (!hasHash && etag !== transfer.etag) throw new Hopeless("the file changed on the server meanwhile");
  const start = status === 206 ? Number(/^bytes (\d+)-/.exec(headers.get("content-range") ?? "")?.[1]) : 0;
  if (start <= transfer.loaded) return start;
  throw new Hopeless("the server sent another part of it than was asked for");
}

async function request(
  endpoint: URL,
  model: string,
  file: string,
  from: number,
  signal: AbortSignal,
): Promise<Response> {
  const token = process.env.HF_TOKEN?.trim();
  // fetch would quote a malformed header in its error.
  if (token && !/^[!-~]+$/.test(token)) throw new Hopeless("HF_TOKEN holds characters that no token has");
  // fetch drops the token when the hub redirects to another origin.
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(from > 0 && { range: `bytes=${from}-` }) };
  const base = endpoint.href.replace(/(?<!\/)\/+$/, "");
  const get = (revision: string) => fetch(`${base}/${model}/resolve/${revision}/${file}`, { headers, signal });
  const pinned = PINS.get(model)?.revision;
  let response = await get(pinned ?? "main");
  // Some mirrors keep only the main branch. The hash still decides whether its file is the right one.
  if (pinned && response.status === 404) response = await get("main");
  if (response.ok) return response;
  throw refusalOf(response);
}

function refusalOf({ status, headers }: Response): Error {
  const answer = `the server answered ${status}`;
  if ([401, 403, 404].includes(status)) {
    return new Hopeless(`${answer} (check the model's name, and HF_TOKEN if it is private)`);
  }
  if (status < 500 && status !== 408 && status !== 429) return new Hopeless(answer);
  const waitMs = retryAfterMs(headers);
  if (waitMs !== undefined)
    return new Deferred(`${answer}, and asked for a wait of ${Math.ceil(waitMs / 1000)} s`, waitMs);
  return status === 429 ? new Deferred(`${answer}, which is its rate limit`, 0) : new Error(answer);
}

function hubEndpoint(): URL {
  const url = URL.parse(process.env.HF_ENDPOINT || "https://huggingface.co");
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const message = "HF_ENDPOINT must be an http or https URL with no user name or password; put a token in HF_TOKEN.";
  throw new MnemosError({ code: "MODEL_UNAVAILABLE", message });
}
