import { Refusal } from "../errors.js";
import type { CheckedLimits } from "../settings.js";

const MAX_DEPTH = 32;

/** A web page can send none of these to another site unasked, which protects a mount that signs in by cookie. */
export const FILE_TYPES = ["application/octet-stream", "application/x-ndjson", "application/json", "text/csv"];

export async function readJson(request: Request, limits: CheckedLimits): Promise<unknown> {
  requireType(request, ["application/json"]);
  const bytes = await readBytes(request, "bodyBytes", limits.bodyBytes);
  let value: unknown;
  try {
    value = bytes.length === 0 ? {} : JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Refusal("INVALID_INPUT", `The body is not JSON in UTF-8: ${(error as Error).message}.`);
  }
  if (isDeeperThan(MAX_DEPTH, value)) {
    const message = `The body is nested deeper than the limit of ${MAX_DEPTH} levels. Flatten it.`;
    throw new Refusal("INVALID_INPUT", message, { limit: "depth", max: MAX_DEPTH });
  }
  return value;
}

export function readFile(request: Request, limits: CheckedLimits): Promise<Uint8Array> {
  requireType(request, FILE_TYPES);
  return readBytes(request, "importBytes", limits.importBytes);
}

export function readQuery(request: Request): Record<string, string> {
  const { searchParams } = new URL(request.url);
  const repeated = [...searchParams.keys()].find((name) => searchParams.getAll(name).length > 1);
  if (repeated === undefined) return Object.fromEntries(searchParams);
  throw new Refusal("INVALID_INPUT", `${repeated} is given twice in the query. Give it once.`, { field: repeated });
}

function requireType({ headers }: Request, allowed: string[]): void {
  const type = headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  if (!allowed.includes(type)) {
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", `Send the body with "Content-Type: ${allowed[0]}".`, { allowed });
  }
  if ((headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "Compressed bodies are not read. Send it with no Content-Encoding.");
  }
}

async function readBytes(request: Request, limit: string, max: number): Promise<Uint8Array> {
  const tooLarge = (): Refusal => {
    const message = `The body is over the ${limit} limit of ${max} bytes. Split it, or raise the limit.`;
    return new Refusal("BODY_TOO_LARGE", message, { limit, max });
  };
  if (Number(request.headers.get("content-length")) > max) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // Cancelling the body would drop the connection before the client has read the refusal.
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > max) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Refusal("ABORTED", `The body did not arrive whole, so nothing was done: ${(error as Error).message}.`);
  }
  if (size > max) throw tooLarge();
  return Buffer.concat(chunks);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeperThan(levels - 1, part));
}
