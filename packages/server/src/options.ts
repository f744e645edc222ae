import type { MemoryHub, MnemosError } from "@mnemos/core";

/** `admin` includes the others. */
export type Permission = "read" | "write" | "share" | "review" | "admin";

/** What a caller is bound to. */
export interface Grant {
  workspaceId: string;
  agentId: string;
  /** Default `["read", "write"]`. */
  permissions?: Permission[];
  /** From 0 to 1; default 0.5. */
  trust?: number;
}

export interface ApiKey extends Grant {
  /** The secret that a client sends as `Authorization: Bearer`. At least 24 characters. */
  key: string;
}

export interface Limits {
  /** Default 1 MiB. */
  bodyBytes?: number;
  /** The body of an import. Default 64 MiB. */
  importBytes?: number;
  /** For each caller; as many may come in one burst. Default 1,000. */
  requestsPerSecond?: number;
  /** Requests under way, for each caller. Default 256. */
  concurrentRequests?: number;
  /** Open event streams, for each caller. Default 32. */
  eventStreams?: number;
}

interface CommonOptions {
  /** Every workspace is served from this hub's store and models. It stays yours to close. */
  hub: MemoryHub;
  keys?: ApiKey[];
  limits?: Limits;
  /** Hears of each server fault in a request; those in the background are the hub's `error` events. Default: a warning. */
  onError?: (error: MnemosError) => void;
}

/** Needs `keys` or `authenticate`. */
export interface AppOptions extends CommonOptions {
  /** Your own sign-in, in place of `keys`. Return `undefined` to refuse the request. */
  authenticate?: (request: Request) => Grant | undefined | Promise<Grant | undefined>;
  /** The path under which your app passes requests on, such as `"/mnemos"`. */
  basePath?: string;
}

export interface ServeOptions extends CommonOptions {
  /** Default `"127.0.0.1"`. Any address but loopback needs `keys`. */
  host?: string;
  /** Default 7411; 0 takes a free one. */
  port?: number;
  /** How long `close` waits for requests under way. Default 10,000. */
  shutdownTimeoutMs?: number;
}
