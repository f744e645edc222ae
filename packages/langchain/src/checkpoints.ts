// A middleware sees only the thread as it stands. What this call added or replaced shows in the checkpoints before it.
import type { BaseMessage } from "@langchain/core/messages";

interface Saved {
  checkpoint: { channel_values: { messages?: unknown } };
  metadata?: { source?: string };
  parentConfig?: object;
  pendingWrites?: [task: string, channel: string, value: unknown][];
}

interface Checkpointer {
  getTuple(config: object): Promise<Saved | undefined>;
}

export interface Past {
  /** The versions of the messages that a model may have been sent since the previous turn. */
  versions: BaseMessage[];
  /** Whether a message came with this call, rather than being left over from one that a guardrail stopped. */
  isNew(message: BaseMessage): boolean;
  /** The previous turn ended in an error, so a reply at its end may be one that a guardrail stopped. */
  hasFailed: boolean;
}

/** LangGraph has no public way to reach the checkpointer from a node. The tests of edits fail if this key changes. */
const CHECKPOINTER_KEY = "__pregel_checkpointer";
const MOST_CHECKPOINTS = 30;

/** Walks back to the last step that the thread took without its `newest` message. */
export async function readPast(configurable: Record<string, unknown>, newest: BaseMessage): Promise<Past> {
  const checkpointer = configurable[CHECKPOINTER_KEY] as Checkpointer | undefined;
  const { thread_id } = configurable;
  const versions: BaseMessage[] = [];
  let config: object | undefined = thread_id == null ? undefined : { configurable: { thread_id, checkpoint_ns: "" } };
  for (let count = 0; count < MOST_CHECKPOINTS; count += 1) {
    const saved: Saved | undefined = config && (await checkpointer?.getTuple(config));
    if (!saved) return { versions, isNew: () => true, hasFailed: false };
    const { messages: value } = saved.checkpoint.channel_values;
    const messages: BaseMessage[] = Array.isArray(value) ? value : [];
    const hasFailed = saved.pendingWrites?.some(([, channel]) => channel === "__error__") ?? false;
    // What follows the last reply may still have been waiting for the guardrails.
    versions.push(
      ...(hasFailed ? messages : messages.slice(0, messages.findLastIndex(({ type }) => type === "ai") + 1)),
    );
    const ids = new Set(messages.map(({ id }) => id));
    if (saved.metadata?.source === "loop" && !ids.has(newest.id)) {
      return { versions, isNew: ({ id }) => !ids.has(id), hasFailed };
    }
    config = saved.parentConfig;
  }
  return { versions, isNew: ({ id }) => id === newest.id, hasFailed: false };
}
