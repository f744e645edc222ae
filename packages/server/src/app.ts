import { customCallers, keyCallers } from "./http/callers.js";
import { Service } from "./http/service.js";
import type { AppOptions } from "./options.js";
import { appOptions } from "./settings.js";
import { parse } from "./validation.js";

export interface MnemosApp {
  fetch(request: Request): Promise<Response>;
  /** Ends the event streams, which would keep your server from closing, and refuses new requests. */
  close(): void;
}

/** The API and the review page, to mount in any framework that speaks `Request` and `Response`. */
export function createApp(options: AppOptions): MnemosApp {
  const checked = parse(appOptions, options, { whole: "The options", code: "INVALID_CONFIG" });
  const { hub, keys = [], authenticate, limits, basePath, onError } = checked;
  const callers = authenticate ? customCallers(authenticate) : keyCallers(keys);
  const service = new Service({ hub, callers, limits, basePath, onError });
  return { fetch: (request) => service.fetch(request), close: () => service.close() };
}
