import type { ImportResult } from "@mnemos/core";
import { z } from "zod";
import { anyUser, cardinality, tier } from "../schemas/requests.js";
import { memories, nothing } from "../schemas/responses.js";
import { id } from "../validation.js";
import { route } from "./route.js";

const JSON_LINES = "application/x-ndjson";
const format = z.enum(["mnemos", "text", "csv", "json", "jsonl", "mem0", "markdown", "mcp"]);
const flag = z.enum(["true", "false"]).transform((value) => value === "true");

const entry = z.object({ line: z.int().nullable(), userId: z.string().nullable(), text: z.string() });
const contradictions = z.array(entry.extend({ by: entry, reason: z.string() }));
const importReport = z.object({
  stored: z.array(entry),
  merged: z.array(entry.extend({ into: entry })),
  retired: contradictions,
  flagged: contradictions,
  history: z.array(entry),
  turns: z.array(entry),
});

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
    summary: "Promote what recurs, archive what has decayed or expired, and erase what users asked to forget",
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
    summary: "Import an export, a memory file, or a list of facts or messages",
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
      allowPartial: flag.optional().describe("Takes a file that says that there are more pages."),
      dryRun: flag.optional().describe("Changes nothing, and gives a report of what the import would do."),
    },
    output: z.object({
      format,
      encoding: z.string(),
      memories: z.int(),
      conflicts: z.int(),
      skipped: z.array(z.object({ line: z.int(), text: z.string(), reason: z.string() })),
      warnings: z.array(z.string()),
      report: importReport.optional().describe("Only from a dry run."),
    }) satisfies z.ZodType<ImportResult>,
    handle: async (options, { hub, agent, readFile }) =>
      hub.import(await readFile(), { ...options, agentId: agent.id }),
  }),
];
