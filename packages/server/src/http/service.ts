import { AsyncLocalStorage } from "node:async_hooks";
import type { MemoryHub, MnemosError } from "@mnemos/core";
import { type Context, Hono } from "hono";
import { asMnemosError, errorResponse, Refusal } from "../errors.js";
import type { Permission } from "../options.js";
import { ROUTES } from "../routes/index.js";
import type { Route } from "../routes/route.js";
import type { CheckedLimits } from "../settings.js";
import { parse } from "../validation.js";
import { readFile, readJson, readQuery } from "./body.js";
import { demand, enter, type Identify, keylessCallers, stillHolds, withOperatorTrust } from "./callers.js";
import { EventStreams } from "./event-streams.js";
import { refuseForeign } from "./loopback.js";
import { openApiDocument } from "./openapi.js";
import { pageFiles } from "./page.js";
import { Throttle } from "./throttle.js";

interface ServiceOptions {
  hub: MemoryHub;
  /** `"keyless"` is safe only on a socket that is bound to loopback. */
  callers: Identify | "keyless";
  limits: CheckedLimits;
  basePath: string;
  onError: ((error: MnemosError) => void) | undefined;
}

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Every route behind its guards, as a function from a request to a response. */
export class Service {
  readonly #options: ServiceOptions;
  readonly #identify: Identify;
  readonly #throttle: Throttle;
  readonly #report: (error: unknown) => void;
  readonly #streams: EventStreams;
  readonly #app = new Hono();
  #probe: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(options: ServiceOptions) {
    const { hub, callers, limits, basePath, onError = (error) => process.emitWarning(error) } = options;
    this.#options = options;
    this.#identify = callers === "keyless" ? keylessCallers(hub.workspaceId) : callers;
    this.#throttle = new Throttle(limits);
    this.#report = (error) => onError(asMnemosError(error));
    this.#streams = new EventStreams(this.#report);

    this.#app.onError((error) => errorResponse(error, { report: this.#report, revealFaults: callers === "keyless" }));
    this.#app.use((context, next) => {
      if (callers === "keyless") refuseForeign(context.req.raw);
      if (this.#isClosed) throw new Refusal("CLOSED", "The server is shutting down. Nothing was done; try again.");
      return next();
    });
    for (const route of ROUTES) this.#add(route.method, route.path, (context) => this.#call(route, context));
    for (const [path, respond] of pageFiles()) this.#add("get", path, respond);
    // The page's links are relative, so they need the slash.
    if (basePath) this.#add("get", "", (context) => context.redirect(`${basePath}/`));
    this.#add("get", "/health", () => this.#health());
    let document: object | undefined;
    this.#add("get", "/openapi.json", () => {
      document ??= openApiDocument(ROUTES, basePath);
      return Response.json(document);
    });
    this.#app.all("*", () => {
      throw new Refusal("NOT_FOUND", `There is no such route. ${basePath}/openapi.json lists them.`);
    });
  }

  async fetch(request: Request): Promise<Response> {
    const response = await this.#app.fetch(request);
    for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
    return response;
  }

  /** Ends the event streams and refuses new requests. Those under way go on. */
  close(): void {
    this.#isClosed = true;
    this.#streams.close();
  }

  #add(method: string, path: string, respond: (context: Context) => Response | Promise<Response>): void {
    const allowed = method.toUpperCase();
    const siblings = ROUTES.filter((route) => route.path === path).map((route) => route.method.toUpperCase());
    const methods = [...new Set([allowed, ...siblings])];
    this.#app.all(this.#options.basePath + path.replace(/\{(\w+)\}/, ":$1"), async (context, next) => {
      // Hono answers HEAD as GET and drops the body unread, which would leave an event stream open.
      const isHead = context.req.method === "HEAD" && allowed === "GET" && !path.startsWith("/memory/");
      if (context.req.method === allowed || isHead) return respond(context);
      if (methods.includes(context.req.method)) return next();
      const headers = { Allow: methods.join(", ") };
      throw new Refusal("METHOD_NOT_ALLOWED", `This route takes ${methods.join(" or ")}.`, {}, headers);
    });
  }

  /** Everything that can refuse a request cheaply comes before its body is read. */
  async #call(route: Route, context: Context): Promise<Response> {
    const request = context.req.raw;
    const { hub: root, limits } = this.#options;
    const caller = withOperatorTrust(await this.#identify(request), request);
    this.#throttle.spend(caller.account);
    if (route.permission) demand(caller, route.permission, route.operationId);
    const release = this.#throttle.occupy(caller.account, "concurrentRequests");
    const afterwards: Promise<unknown>[] = [];
    try {
      const { workspaceId, ...input } = await this.#readInput(route, context);
      const access = enter(root, caller, workspaceId as string | undefined);
      const openEventStream = (userId: string | undefined, permission: Permission): Promise<Response> => {
        const onEnd = this.#throttle.occupy(caller.account, "eventStreams");
        // Bound, since a framework's sign-in may look for the request in its async context.
        const isAllowed = AsyncLocalStorage.bind(() => stillHolds(this.#identify, request, caller, permission));
        return this.#streams.open({ hub: access.hub, userId, signal: request.signal, onEnd, isAllowed });
      };
      const call = {
        ...access,
        caller,
        openEventStream,
        countUntil: (work: Promise<unknown>) => void afterwards.push(Promise.allSettled([work])),
        report: this.#report,
        readFile: () => readFile(request, limits),
      };
      const result = await route.handle(input, call);
      return "mediaType" in route.output ? (result as Response) : Response.json(result);
    } finally {
      void Promise.all(afterwards).then(release);
    }
  }

  async #readInput(route: Route, { req }: Context): Promise<Record<string, unknown>> {
    const query = readQuery(req.raw);
    const code = "INVALID_INPUT";
    if (!route.hasJsonBody) return parse(route.input, { ...query, ...req.param() }, { whole: "The query", code });
    // Ignoring ?userId= would widen an export or a check to the whole workspace.
    if (Object.keys(query).length > 0)
      throw new Refusal(code, "This route reads no query. Put the fields in the body.");
    return parse(route.input, await readJson(req.raw, this.#options.limits), { whole: "The body", code });
  }

  /** Anyone may ask, so all who ask within a second share one read of the store. */
  async #health(): Promise<Response> {
    this.#probe ??= this.#options.hub.listUsers({ limit: 1 }).finally(() => {
      setTimeout(() => {
        this.#probe = undefined;
      }, 1_000).unref();
    });
    await this.#probe;
    return Response.json({ status: "ok" });
  }
}
