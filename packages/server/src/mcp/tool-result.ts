import { MnemosError } from "@mnemos/core";
import type { CallToolResult } from "@modelcontextprotocol/server";

/** A failure is a result too, so that the model can read the remedy. */
export async function toolResult(run: () => Promise<Record<string, unknown>>): Promise<CallToolResult> {
  try {
    const result = await run();
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    if (!(error instanceof MnemosError)) throw error;
    return { content: [{ type: "text", text: `${error.code}: ${error.message}` }], isError: true };
  }
}
