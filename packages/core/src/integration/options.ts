import { z } from "zod";
import type {
  ChatMessage,
  HistoryOptions,
  ListOptions,
  MemoryPage,
  ObserveOptions,
  ObserveResult,
  PromptOptions,
  PromptParts,
  RecallHit,
  RecallOptions,
  RememberOptions,
  RememberResult,
} from "../memory/api.js";
import type { MnemosError } from "../memory/errors.js";
import { functionField, idField, optionsObject, parse } from "../memory/fields.js";
import type { Memory } from "../memory/memory.js";
import { promptOptions } from "../memory/schemas.js";

export type MemoryToolName = "remember" | "recall" | "history" | "forget";

/** The part of `Agent` that adapters use. It is structural, so an agent from the ESM or the CJS build fits. */
export interface MemoryAgent {
  readonly id: string;
  readonly permissions: { readonly read: boolean; readonly write: boolean; readonly share: boolean };
  remember(userId: string, text: string, options?: RememberOptions): Promise<RememberResult>;
  observe(userId: string, messages: ChatMessage[], options?: ObserveOptions): Promise<ObserveResult>;
  recall(userId: string, query: string, options?: RecallOptions): Promise<RecallHit[]>;
  recallForPrompt(userId: string, query: string, options?: PromptOptions): Promise<string>;
  /** Without it, all that `recallForPrompt` gives counts as relevant. */
  recallPromptParts?(userId: string, query: string, options?: PromptOptions): Promise<PromptParts>;
  findOutdated?(userId: string, statements: string[]): Promise<string[]>;
  history(userId: string, query: string, options?: HistoryOptions): Promise<Memory[]>;
  get(userId: string, memoryId: string): Promise<Memory | undefined>;
  list(userId: string, options?: ListOptions): Promise<MemoryPage>;
  forget(userId: string, memoryId: string): Promise<void>;
  forgetSession(userId: string, sessionId: string): Promise<void>;
}

/** What everything that runs inside a model call takes. */
export interface LinkOptions {
  /** Carries identity and permissions. Without `write` nothing is stored; without `read` nothing is recalled. */
  agent: MemoryAgent;
  /** The longest that memory may hold up one call. A write that outlasts it still completes. Default 5,000. */
  timeoutMs?: number;
  /** Hears of each failure or timeout that the call went on without. Default: a process warning. */
  onError?: (error: MnemosError) => void;
  /** Throws failures and timeouts into the call instead. Default `false`. */
  strict?: boolean;
  /** Is handed work that outlasts `timeoutMs`, for hosts that freeze a process once it has responded. */
  waitUntil?: (work: Promise<unknown>) => void;
}

export interface AdapterOptions extends LinkOptions {
  /** `false` only recalls: for an agent whose input is not the user's own words. Default `true`. */
  capture?: boolean;
  /** Whether what a tool carried out for the user becomes a fact. Default `true`. */
  actions?: boolean;
  /** Shapes what the model is told. */
  recall?: PromptOptions;
  /**
   * `"split"`, the default, puts the pinned facts with the system prompt and the rest beside the newest user message,
   * which spares a provider's prompt cache. `"system"` puts one block ahead of the transcript.
   */
  placement?: "split" | "system";
}

/**
 * The keys that `AdapterOptions` adds to `LinkOptions`.
 * @experimental
 */
export const ADAPTER_OPTIONS = ["capture", "actions", "recall", "placement"] as const;

/** Any Standard Schema, such as zod's. It only gives a type. */
export interface ContextSchema<Context> {
  readonly "~standard": { readonly types?: { readonly output: Context } | undefined };
}

export interface ToolOptions extends LinkOptions {
  /** Default: every tool that the agent's permissions allow. */
  include?: MemoryToolName[];
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const callback = functionField().optional();

const common = {
  agent: z.custom(
    (value) => typeof value === "object" && value !== null && "recallForPrompt" in value && "permissions" in value,
    'must be a Mnemos agent, as from hub.agent("name"), not a hub or a framework\'s agent',
  ),
  timeoutMs: z.number().positive().max(LONGEST_TIMER_MS).optional(),
  onError: callback,
  strict: z.boolean().optional(),
  waitUntil: callback,
};

/** Checked where an adapter has them. An empty user id counts as none. */
const optional: Record<string, z.ZodType> = {
  capture: z.boolean(),
  actions: z.boolean(),
  recall: promptOptions,
  placement: z.enum(["split", "system"]),
  userId: z.union([z.string(), z.null(), functionField()], { error: "must be a string" }),
  sessionId: idField,
  userNames: z.union([z.array(z.string()), functionField()], { error: "must be a list of names" }),
  include: z.array(z.string()),
};

/** A mistake in the setup throws at once, since failing open would hide it. */
export function checkOptions(options: AdapterOptions, ownKeys: readonly string[]): void {
  const own = Object.fromEntries(ownKeys.map((key) => [key, (optional[key] ?? z.unknown()).optional()]));
  parse(optionsObject({ ...common, ...own }), options, "options", "INVALID_CONFIG");
}
