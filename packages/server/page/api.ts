import { type Failure, messageFor } from "./messages.js";

class ApiError extends Error {
  readonly code: string;

  constructor(failure: Failure) {
    super(messageFor(failure));
    this.code = failure.code;
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

interface Connection {
  key: string | null;
  workspaceId: string | undefined;
  headers?: Record<string, string>;
  /** The server no longer knows the caller. */
  onRefused?(): void;
}

/** The HTTP API, for one key and one workspace. Its paths are relative, so the page works wherever it is mounted. */
export class Api {
  constructor(private readonly connection: Connection) {}

  withHeaders(more: Record<string, string>): Api {
    return new Api({ ...this.connection, headers: { ...this.connection.headers, ...more } });
  }

  async get<Result>(path: string): Promise<Result> {
    return (await this.open(path)).json();
  }

  async post<Result>(path: string, fields: object): Promise<Result> {
    return (await this.submit(path, fields)).json();
  }

  async delete(path: string, fields: Record<string, string>): Promise<void> {
    await this.send(path + this.query(fields), { method: "DELETE" });
  }

  /** A GET whose body is left to the caller. `EventSource` could not send the key. */
  open(path: string, signal?: AbortSignal): Promise<Response> {
    return this.send(path + this.query(), { signal });
  }

  /** A POST whose answer is left to the caller. */
  submit(path: string, fields: object): Promise<Response> {
    const body = JSON.stringify({ ...fields, workspaceId: this.connection.workspaceId });
    return this.send(path, { method: "POST", body });
  }

  private query(fields: Record<string, string> = {}): string {
    const { workspaceId } = this.connection;
    const query = String(new URLSearchParams({ ...fields, ...(workspaceId && { workspaceId }) }));
    return query && `?${query}`;
  }

  private async send(path: string, init: RequestInit): Promise<Response> {
    const { key, onRefused } = this.connection;
    const headers = {
      "Content-Type": "application/json",
      ...(key && { Authorization: `Bearer ${key}` }),
      ...this.connection.headers,
    };
    const response = await fetch(`memory/${path}`, { ...init, headers }).catch(() => {
      throw new ApiError({ code: "UNREACHABLE" });
    });
    if (response.ok) return response;
    if (response.status === 401) onRefused?.();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    const { error } = isJson ? await response.json() : { error: undefined };
    // A proxy or the host's own sign-in may have answered in our place.
    const code = response.status === 401 ? "UNAUTHENTICATED" : `status ${response.status}`;
    throw new ApiError(error?.code ? error : { code });
  }
}
