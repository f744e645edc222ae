// `agent.network` runs a router and then the agent that it chose, on the user's own thread and with history off.
// The two share no request context, so only their order shows that the second one's prompt is not the user's.

const ROUTER_ID = "routing-agent";
/** A router that chose a tool or a workflow leaves its entry behind, so the oldest are dropped. */
const MAX_ROUTED_THREADS = 10_000;
const routedThreads = new Set<string>();

/** Notes that an agent is starting on a thread, and tells whether a network's router ran there last. */
export function followNetwork(agentId: string | undefined, threadId: string | undefined): boolean {
  if (threadId === undefined) return false;
  const wasRouted = routedThreads.delete(threadId);
  if (agentId === ROUTER_ID) routedThreads.add(threadId);
  const [oldest] = routedThreads;
  if (oldest !== undefined && routedThreads.size > MAX_ROUTED_THREADS) routedThreads.delete(oldest);
  return wasRouted;
}
