export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The HTTP API, for one key and one workspace. Its paths are relative, so the page works wherever it is mounted. */
export class Api {
  constructor(
    private readonly key: string | null,
    private readonly workspaceId: string | undefined,
  ) {}

  async get<Result>(path: string): Promise<Result> {
    return (await this.open(path)).json();
  }

  async post<Result>(path: string, fields: object): Promise<Result> {
    const body = JSON.stringify({ ...fields, workspaceId: this.workspaceId });
    return (await this.send(path, { method: "POST", body })).json();
  }

  /** A GET whose body is left to the caller. `EventSource` could not send the key. */
  open(path: string, signal?: AbortSignal): Promise<Response> {
    const query = this.workspaceId === undefined ? "" : `?${new URLSearchParams({ workspaceId: this.workspaceId })}`;
    return this.send(path + query, { signal });
  }

  private async send(path: string, init: RequestInit): Promise<Response> {
    const headers = { "Content-Type": "application/json", ...(this.key && { Authorization: `Bearer ${this.key}` }) };
    const response = await fetch(`memory/${path}`, { ...init, headers }).catch(() => {
      throw new ApiError("UNREACHABLE", "The server cannot be reached. Check that it is running.");
    });
    if (response.ok) return response;
    const isOurs = response.headers.get("content-type")?.startsWith("application/json");
    const { error } = isOurs ? await response.json() : { error: undefined };
    throw new ApiError(error?.code ?? "HTTP", error?.message ?? `The server answered with status ${response.status}.`);
  }
}
