import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A server for the current test, which records what it is asked. */
export async function loopback(respond: (response: ServerResponse, request: Received) => unknown) {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const received = { url: request.url ?? "", headers: request.headers, body: await text(request) };
    requests.push(received);
    respond(response, received);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** A chat-completions server whose model answers with `reply`. */
export function chatServer(reply: unknown) {
  return loopback((response) => response.end(JSON.stringify({ choices: [{ message: { content: reply } }] })));
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-models-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
