import type { ImportResult } from "@mnemos/core";
import { z } from "zod";
import { anyUser, cardinality, tier } from "../schemas/requests.js";
import { memories, nothing } from "../schemas/responses.js";
import { id } from "../validation.js";
import { route } from "./route.js";

const JSON_LINES = "application/x-ndjson";
const format = z.enum(["mnemos", "text", "csv", "json", "jsonl", "mem0"]);
const flag = z.enum(["true", "false"]).transform((value) => value === "true");

/** Reads the first line before answering, so that a store that cannot be opened still gives an error status. */
async function streamLines(source: AsyncIterable<string>, report: (error: unknown) => void): Promise<Response> {
  const lines = source[Symbol.asyncIterator]();
  let next = await lines.next();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      if (next.done) return controller.close();
      controller.enqueue(Buffer.from(next.value));
      next = await lines.next().catch((error: unknown) => {
        report(error);
        throw error;
      });
    },
    async cancel() {
      await lines.return?.();
    },
  });
  return new Response(body, { headers: { "Content-Type": JSON_LINES, "Transfer-Encoding": "chunked" } });
}

export const adminRoutes = [
  route({
    path: "/memory/consolidate",
    operationId: "consolidate",
    summary: "Promote recurring episodes, and archive what has decayed or expired",
    permission: "admin",
    input: { userId: anyUser },
    output: z.object({ archived: memories, promoted: memories }),
    handle: (options, { hub }) => hub.consolidate(options),
  }),
  route({
    path: "/memory/users/erase",
    operationId: "eraseUser",
    summary: "Remove everything that the workspace holds about a user, for good",
    permission: "admin",
    input: { userId: id },
    output: nothing,
    handle: ({ userId }, { hub }) => hub.eraseUser(userId).then(() => ({})),
  }),
  route({
    path: "/memory/export",
    operationId: "export",
    summary: "Export as JSON Lines",
    permission: "admin",
    input: { userId: anyUser },
    output: { mediaType: JSON_LINES },
    handle: (options, { hub, report }) => streamLines(hub.export(options), report),
  }),
  route({
    path: "/memory/import",
    operationId: "import",
    summary: "Import an export, or a list of facts",
    description: "The body is the file, and the options are in the query.",
    permission: "admin",
    takesFile: true,
    input: {
      format: format.optional().describe("Default: detected from the content."),
      userId: id.optional().describe("The owner of rows that name none."),
      shared: flag.optional().describe("Writes rows that name no owner to the shared memory."),
      tier: tier.optional(),
      cardinality: cardinality.optional(),
      dateOrder: z.enum(["dmy", "mdy"]).optional(),
      encoding: z.string().optional().describe("Such as windows-1251. Default: detected."),
      allowCredentials: flag.optional(),
    },
    output: z.object({
      format,
      encoding: z.string(),
      memories: z.int(),
      conflicts: z.int(),
    }) satisfies z.ZodType<ImportResult>,
    handle: async (options, { hub, agent, readFile }) =>
      hub.import(await readFile(), { ...options, agentId: agent.id }),
  }),
];
