import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { MnemosError } from "@mnemos/core";
import { keyCallers } from "./http/callers.js";
import { isLoopbackAddress } from "./http/loopback.js";
import { Service } from "./http/service.js";
import type { ServeOptions } from "./options.js";
import { serveOptions } from "./settings.js";
import { parse } from "./validation.js";

export interface RunningServer {
  /** Such as `http://127.0.0.1:7411`. */
  url: string;
  /** Stops accepting requests, and resolves when those under way are answered. The hub stays open. */
  close(): Promise<void>;
}

/** So that a client that sends slowly cannot hold a connection for long. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 120_000, connectionsCheckingInterval: 2_000 };
/** Longer than the idle time of common clients and load balancers, which then never reuse a closed connection. */
const KEEP_ALIVE_MS = 65_000;

/** Loads the hub's models, then listens. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const checked = parse(serveOptions, options, { whole: "The options", code: "INVALID_CONFIG" });
  const { hub, host, port, keys, limits, onError, shutdownTimeoutMs } = checked;
  const cannotListen = (cause: unknown): never => {
    throw listenError(host, port, cause as NodeJS.ErrnoException);
  };
  // The address that is checked is the one that is bound, whatever the name resolves to later.
  const { address } = await lookup(host.replace(/^\[(.*)\]$/, "$1")).catch(cannotListen);
  if (!keys && !isLoopbackAddress(address)) {
    const message = `${host} is not a loopback address, so other machines could reach all memory. Add API keys (settings.server.keys), or use 127.0.0.1.`;
    throw new MnemosError({ code: "INVALID_CONFIG", message, details: { host } });
  }
  await hub.ready();

  const service = new Service({ hub, callers: keys ? keyCallers(keys) : "keyless", limits, basePath: "", onError });
  const listener = getRequestListener(
    async (request, { outgoing }) => hangingUpOnFailure(await service.fetch(request), () => outgoing.destroy()),
    { overrideGlobalObjects: false },
  );
  const server = createServer({ ...TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen(port, address), "listening").catch(cannotListen);

  let closed: Promise<void> | undefined;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    close() {
      service.close();
      closed ??= drain(server, shutdownTimeoutMs);
      return closed;
    },
  };
}

/** A stream's failure has already gone to `onError`. If the listener saw it too, it would print its stack. */
function hangingUpOnFailure(response: Response, hangUp: () => void): Response {
  if (!response.headers.has("Transfer-Encoding") || !response.body) return response;
  const { readable, writable } = new TransformStream();
  response.body.pipeTo(writable, { preventAbort: true }).catch(hangUp);
  return new Response(readable, response);
}

async function drain(server: Server, timeoutMs: number): Promise<void> {
  // Node closes only the connections that are idle now; one that is being answered would then be kept alive.
  const sweep = setInterval(() => server.closeIdleConnections(), 25);
  const deadline = setTimeout(() => server.closeAllConnections(), timeoutMs);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}

function listenError(host: string, port: number, cause: NodeJS.ErrnoException): MnemosError {
  const remedies: Record<string, string> = {
    EADDRINUSE: "the port is in use. Stop what holds it, or choose another port",
    EACCES: "this user may not use the port. Choose one above 1023",
  };
  const remedy = remedies[cause.code ?? ""] ?? `${cause.message}. Give an address of this machine`;
  const message = `Cannot listen on ${host}, port ${port}: ${remedy}.`;
  return new MnemosError({ code: "INVALID_CONFIG", message, details: { host, port }, cause });
}
