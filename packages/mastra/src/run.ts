import type { MessageList } from "@mastra/core/agent";
import { parseMemoryRequestContext } from "@mastra/core/memory";
import type { ProcessLLMRequestArgs } from "@mastra/core/processors";
import type { RequestContext } from "@mastra/core/request-context";
import type { ContextSchema } from "@mnemos/core/integration";
import { followNetwork } from "./network.js";

/** What identifies a call. */
export interface RunInfo<Context = unknown> {
  resourceId: string | undefined;
  threadId: string | undefined;
  requestContext: RequestContext<Context> | undefined;
}

/** One fixed user, or a function that finds the user of a call. Default: the resource id. */
export type UserIdOption<Context = unknown> = string | ((run: RunInfo<Context>) => string | undefined);

export interface IdentityOptions<Context> {
  userId?: UserIdOption<Context>;
  /** The agent's own, which types the `requestContext` that `userId` is given. */
  requestContextSchema?: ContextSchema<Context>;
}

/** An agent's call in progress, which its tools and sub-agents find through the request context. */
export interface Run extends RunInfo {
  userId: string | undefined;
  readOnly: boolean;
  /** Its input was written by another agent. */
  delegated: boolean;
  messageList: MessageList;
  /** The run whose tool started this one. */
  caller: Run | undefined;
}

const RUN_KEY = "mnemos__run";
// Mastra tells a sub-agent nothing of its supervisor, so only these names show it. mastra-names.test.ts guards them.
const DELEGATION_PREFIX = "agent-";
const DELEGATED_THREAD = /.-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export async function startRun(
  { agent, requestContext }: ProcessLLMRequestArgs,
  messageList: MessageList,
  option: UserIdOption | undefined,
): Promise<Run> {
  // Not from the request context, which keeps the ids of its previous call.
  const ids = messageList.serialize().memoryInfo;
  const info = { resourceId: ids?.resourceId, threadId: ids?.threadId, requestContext };
  const caller = callerOf(info);
  const perCall = callOptions(info);
  const routed = followNetwork(agent?.id, info.threadId) && perCall?.lastMessages === 0;
  const config = (await agent?.getMemory({ requestContext }))?.getMergedThreadConfig(perCall) ?? perCall;
  return {
    ...info,
    userId: caller ? caller.userId : resolveUser(info, option),
    readOnly: Boolean(caller?.readOnly || config?.readOnly),
    delegated: caller !== undefined || looksDelegated(info) || routed,
    messageList,
    caller,
  };
}

/** The user of a run whose caller, if it has one, is not known. */
export function resolveUser(info: RunInfo, option: UserIdOption | undefined): string | undefined {
  // A sub-agent's resource id is made up, and could be another user's.
  const resourceId = looksDelegated(info) ? undefined : info.resourceId;
  return typeof option === "function" ? option({ ...info, resourceId }) : (option ?? resourceId);
}

/** The memory options of this call. */
export function callOptions({ threadId, requestContext }: RunInfo) {
  return threadId === undefined ? undefined : parseMemoryRequestContext(requestContext)?.memoryConfig;
}

/** The thread and options that Mastra gives a sub-agent: all that shows after a resume, or under a plain supervisor. */
function looksDelegated(info: RunInfo): boolean {
  const options = callOptions(info);
  return (
    options?.lastMessages === false && options.generateTitle === false && DELEGATED_THREAD.test(info.threadId ?? "")
  );
}

/** The note is a function, so it is left out of snapshots and traces, and no HTTP client can send one. */
export function announce(run: Run): void {
  run.requestContext?.set(RUN_KEY, () => run);
}

/**
 * The announced run and its callers. A request context may be reused or copied for another user, so none of them is
 * believed until it is seen to be waiting for the tool call in question.
 */
function announcedRuns(requestContext: RequestContext | undefined): Run[] {
  const note = requestContext?.get(RUN_KEY);
  const runs: Run[] = [];
  for (let run: Run | undefined = typeof note === "function" ? note() : undefined; run; run = run.caller) {
    runs.push(run);
  }
  return runs;
}

function openToolCalls({ messageList }: Run): { toolCallId: string; toolName: string }[] {
  return messageList.get.all
    .db()
    .slice(-1)
    .flatMap((message) => message.content.parts)
    .flatMap((part) => (part.type === "tool-invocation" ? [part.toolInvocation] : []))
    .filter((call) => call.state === "call");
}

/** The run that made a tool call. */
export function runOfToolCall(info: RunInfo, toolCallId: string | undefined): Run | undefined {
  return announcedRuns(info.requestContext).find(
    (run) =>
      run.resourceId === info.resourceId &&
      run.threadId === info.threadId &&
      openToolCalls(run).some((call) => call.toolCallId === toolCallId),
  );
}

/** The run that started this one, by delegation or from inside a tool. */
function callerOf(info: RunInfo): Run | undefined {
  return announcedRuns(info.requestContext).find((run) =>
    openToolCalls(run).some(({ toolName }) => isDelegation(run, toolName, info) || isSideCall(run, info)),
  );
}

/** Mastra gives a sub-agent a copy of the context and the resource `<the supervisor's>-<the sub-agent's key>`. */
function isDelegation(supervisor: Run, toolName: string, child: RunInfo): boolean {
  if (!toolName.startsWith(DELEGATION_PREFIX) || supervisor.requestContext === child.requestContext) return false;
  const resourceId = supervisor.resourceId && `${supervisor.resourceId}-${toolName.slice(DELEGATION_PREFIX.length)}`;
  return child.resourceId === resourceId;
}

/** A tool that calls an agent for the same resource, on a thread of its own. */
function isSideCall(caller: Run, child: RunInfo): boolean {
  return child.resourceId !== undefined && child.resourceId === caller.resourceId && child.threadId !== caller.threadId;
}
