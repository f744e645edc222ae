// `agent.network` runs a router and then the agent that it chose, on the user's own thread and with history off.
// The two share no request context, so only their order shows that the second one's prompt is not the user's.
import { Recent } from "@mnemos/core/integration";

const ROUTER_ID = "routing-agent";
/** A router that chose a tool or a workflow leaves its entry behind. */
const routedThreads = new Recent<true>(10_000);

/** Notes that an agent is starting on a thread, and tells whether a network's router ran there last. */
export function followNetwork(agentId: string | undefined, threadId: string | undefined): boolean {
  if (threadId === undefined) return false;
  const wasRouted = routedThreads.delete(threadId);
  if (agentId === ROUTER_ID) routedThreads.set(threadId, true);
  return wasRouted;
}
