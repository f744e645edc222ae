// Who is calling, and what they may reach.
import { createHash, timingSafeEqual } from "node:crypto";
import type { Agent, MemoryHub } from "@mnemos/core";
import { Refusal } from "../errors.js";
import type { AppOptions, Permission } from "../options.js";
import { type CheckedGrant, type CheckedKey, grant, PERMISSIONS } from "../settings.js";
import { id, parse } from "../validation.js";

export const AGENT_HEADER = "Mnemos-Agent";
export const TRUST_HEADER = "Mnemos-Trust";
export const OPERATOR_HEADER = "Mnemos-Operator";

export interface Caller extends CheckedGrant {
  /** What its rate limits are counted under. Never a secret. */
  account: string;
  /** On keyless loopback, where the caller chooses its workspace and its agent. */
  keyless: boolean;
}

export type Identify = (request: Request) => Caller | Promise<Caller>;

export function keylessCallers(workspaceId: string): Identify {
  return (request) => ({
    account: "loopback",
    keyless: true,
    workspaceId,
    agentId: namedAgent(request) ?? "http",
    permissions: [...PERMISSIONS],
    trust: namedTrust(request) ?? 0.5,
  });
}

export function keyCallers(keys: CheckedKey[]): Identify {
  // Digests have one length, which `timingSafeEqual` needs and which hides the length of the key.
  const digestOf = (key: string): Buffer => createHash("sha256").update(key).digest();
  const known = keys.map(({ key, ...granted }, index) => ({ digest: digestOf(key), granted, account: `key ${index}` }));
  return (request) => {
    const given = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    if (!given) throw unauthenticated('This server needs an API key. Send it as "Authorization: Bearer <key>".');
    const digest = digestOf(given);
    const [match] = known.filter((entry) => timingSafeEqual(entry.digest, digest));
    if (!match) throw unauthenticated("This API key is not known here. Check it against the server's configuration.");
    return bind(request, match.granted, match.account);
  };
}

export function customCallers(authenticate: NonNullable<AppOptions["authenticate"]>): Identify {
  return async (request) => {
    const given = await authenticate(request);
    if (!given) throw unauthenticated("The request is not signed in. Sign in and try again.");
    const granted = parse(grant, given, { whole: "The result of authenticate", code: "INVALID_CONFIG" });
    return bind(request, granted, JSON.stringify([granted.workspaceId, granted.agentId]));
  };
}

function bind(request: Request, granted: CheckedGrant, account: string): Caller {
  const refuse = (header: string, bound: string): never => {
    const message = `This caller acts only ${bound}. Leave the ${header} header out.`;
    throw new Refusal("PERMISSION_DENIED", message, { header });
  };
  const { agentId, trust } = granted;
  if ((namedAgent(request) ?? agentId) !== agentId) refuse(AGENT_HEADER, `as agent ${JSON.stringify(agentId)}`);
  if ((namedTrust(request) ?? trust) !== trust) refuse(TRUST_HEADER, `with trust ${trust}`);
  const permissions = granted.permissions.includes("admin") ? [...PERMISSIONS] : granted.permissions;
  return { ...granted, permissions, account, keyless: false };
}

function namedAgent({ headers }: Request): string | undefined {
  const encoded = headers.get(AGENT_HEADER);
  if (encoded === null) return undefined;
  try {
    const { data } = id.safeParse(decodeURIComponent(encoded));
    if (data !== undefined && /^[ -~]+$/.test(encoded)) return data;
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
  }
  const message = `The ${AGENT_HEADER} header must hold the agent's id, percent-encoded as UTF-8.`;
  throw new Refusal("INVALID_INPUT", message, { header: AGENT_HEADER });
}

function namedTrust({ headers }: Request): number | undefined {
  const given = headers.get(TRUST_HEADER);
  if (given === null) return undefined;
  if (given !== "" && Number(given) >= 0 && Number(given) <= 1) return Number(given);
  throw new Refusal("INVALID_INPUT", `The ${TRUST_HEADER} header must be a number from 0 to 1.`, {
    header: TRUST_HEADER,
  });
}

function unauthenticated(message: string): Refusal {
  return new Refusal("UNAUTHENTICATED", message, {}, { "WWW-Authenticate": "Bearer" });
}

export function demand(caller: Caller, permission: Permission, purpose: string): void {
  if (caller.permissions.includes(permission)) return;
  const message = `${purpose} needs the ${permission} permission, which agent ${JSON.stringify(caller.agentId)} lacks. Use a key that has it.`;
  throw new Refusal("PERMISSION_DENIED", message, { agentId: caller.agentId, permission });
}

/** Whoever may both overrule a conflict and write can ask to act with full trust. */
export function withOperatorTrust(caller: Caller, { headers }: Request): Caller {
  const given = headers.get(OPERATOR_HEADER);
  if (given === null) return caller;
  if (given !== "true") {
    const message = `The ${OPERATOR_HEADER} header must be "true", or left out.`;
    throw new Refusal("INVALID_INPUT", message, { header: OPERATOR_HEADER });
  }
  demand(caller, "review", "Acting as the operator");
  demand(caller, "write", "Acting as the operator");
  return { ...caller, trust: 1 };
}

/** Asks again who sent a request that is still being answered. */
export async function stillHolds(
  identify: Identify,
  request: Request,
  { workspaceId }: Caller,
  permission: Permission,
): Promise<boolean> {
  try {
    const now = await identify(request);
    return now.workspaceId === workspaceId && now.permissions.includes(permission);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export interface Access {
  agent: Agent;
  /**
   * The agent that stores statements about a user. A check lets the words of an agent with `share` retire shared
   * memory, and a keyless caller, whom nobody granted that, must not pass it on to whatever a user tells it.
   */
  author: Agent;
  /** Checks no permission: a route that uses it must name the one that it needs. */
  hub: MemoryHub;
}

/** The only way from a request to a hub, so that no route can reach another workspace. */
export function enter(root: MemoryHub, caller: Caller, workspaceId = caller.workspaceId): Access {
  if (workspaceId !== caller.workspaceId && !caller.keyless) {
    const message = `This caller reaches only workspace ${JSON.stringify(caller.workspaceId)}. Leave workspaceId out.`;
    throw new Refusal("PERMISSION_DENIED", message, { field: "workspaceId" });
  }
  const has = (permission: Permission): boolean => caller.permissions.includes(permission);
  const hub = root.workspace(workspaceId);
  const agent = (share: boolean): Agent =>
    hub.agent(caller.agentId, {
      read: has("read"),
      write: has("write"),
      review: has("review"),
      share,
      trust: caller.trust,
    });
  return { hub, agent: agent(has("share")), author: agent(has("share") && !caller.keyless) };
}
