import type { z } from "zod";
import type { Access, Caller } from "../http/callers.js";
import type { Permission } from "../options.js";
import { id, strict } from "../validation.js";

/** One request, already bound to its workspace. */
export interface Call extends Access {
  caller: Caller;
  /** The body of a route that takes a file. */
  readFile(): Promise<Uint8Array>;
  /** For a failure that comes after the answer has begun. */
  report(error: unknown): void;
  /** Counts the request as under way until this work, which goes on after the answer, has ended. */
  countUntil(work: Promise<unknown>): void;
  /** It lasts while the caller is signed in and holds the permission. */
  openEventStream(userId: string | undefined, permission: Permission): Promise<Response>;
}

/** A body that is not one JSON value. */
interface Streamed {
  mediaType: string;
}

interface Definition<Shape extends z.ZodRawShape, Output extends z.ZodType | Streamed> {
  /** Default `"post"`. */
  method?: Route["method"];
  path: string;
  operationId: string;
  summary: string;
  description?: string;
  /** `null` admits any known caller. */
  permission: Permission | null;
  /** From the JSON body; for GET, DELETE and with `takesFile`, from the path and the query. */
  input: Shape;
  takesFile?: true;
  output: Output;
  handle(
    input: z.output<z.ZodObject<Shape>>,
    call: Call,
  ): Promise<Output extends z.ZodType ? z.output<Output> : Response>;
}

/** One definition gives a route its handler, its guard and its part of the OpenAPI document. */
export interface Route extends Omit<Definition<never, z.ZodType | Streamed>, "input" | "handle"> {
  method: "get" | "post" | "delete";
  input: z.ZodObject;
  hasJsonBody: boolean;
  handle(input: Record<string, unknown>, call: Call): Promise<unknown>;
}

const workspaceId = id.optional().describe("Default: the key's workspace, or with no keys the server's.");

export function route<Shape extends z.ZodRawShape, Output extends z.ZodType | Streamed>(
  definition: Definition<Shape, Output>,
): Route {
  const { method = "post", takesFile } = definition;
  return {
    ...definition,
    method,
    input: strict({ ...definition.input, workspaceId }),
    hasJsonBody: method === "post" && !takesFile,
    handle: definition.handle as Route["handle"],
  };
}
