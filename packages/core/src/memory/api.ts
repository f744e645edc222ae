// The arguments and results of the public methods. Plain interfaces keep zod out of the published types.
import type { AutoResolve } from "./check.js";
import type { Conflict, ConflictState } from "./conflict.js";
import type { Cardinality, GivenClaim, Json, Memory, MemoryStatus, Metadata, Role } from "./memory.js";
import type { Tier } from "./tiers.js";

/** A `Date` or ISO 8601. A time with no offset is UTC. */
export type TimeInput = Date | string;

export interface AgentOptions {
  /** Default `true`. */
  read?: boolean;
  /** Default `true`. */
  write?: boolean;
  /** May write and change the workspace's shared memory. Default `false`. */
  share?: boolean;
  /** May resolve and undo conflicts. Default `false`. */
  review?: boolean;
  /** From 0 to 1; default 0.5. Contradicting a more trusted agent is flagged instead of applied. */
  trust?: number;
}

export type Permissions = Required<Omit<AgentOptions, "trust">>;

export interface RememberOptions {
  /** When it was said. Default: now. */
  at?: TimeInput;
  tier?: Tier;
  category?: string;
  tags?: string[];
  /** Where it holds, such as `"work"`. */
  context?: string;
  /** From 0 to 1; default 1. */
  confidence?: number;
  cardinality?: Cardinality;
  /** Tells it on every turn. Saying it again with `false` unpins it. */
  pinned?: boolean;
  /** Skips parsing. */
  claim?: GivenClaim;
  sessionId?: string;
  expiresAt?: TimeInput;
  metadata?: Metadata;
  /** A second call with the same key and text writes nothing and returns the first call's memories. */
  idempotencyKey?: string;
  /** Stores the text even if it looks like a credential. */
  allowCredentials?: boolean;
  /** A model wrote the text and may be echoing what it recalled. A repeat of a retired memory then revives nothing. */
  secondHand?: boolean;
  /** With `secondHand`: the user has just asked for this, so it is no echo, and may bring back a retired value. */
  restores?: boolean;
}

export interface SignalOption {
  /** Ends the call with `ABORTED`, unless it is already committing. */
  signal?: AbortSignal;
}

export interface RememberItem extends RememberOptions {
  text: string;
}

export interface RememberResult {
  /** The main one of `memories`. */
  memory: Memory;
  memories: Memory[];
  conflicts: Conflict[];
}

export interface Progress {
  done: number;
  /** `null` when it is not known in advance. */
  total: number | null;
}

export interface BulkOptions {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface ToolCall {
  name: string;
  arguments?: Json;
  /** The tool threw, or was refused. */
  failed?: boolean;
}

export interface ChatMessage {
  role: Role;
  content: string;
  /** Makes observing this message again a no-op. */
  id?: string;
  /** On a `tool` message, the call whose result it holds. An action is read from the assistant's reply after it. */
  call?: ToolCall;
  /** `false` reads it only to understand the messages around it: it is not stored, and a user's gives no facts. */
  keep?: boolean;
}

export interface ObserveOptions extends SignalOption {
  sessionId?: string;
  at?: TimeInput;
  /** Stores text that looks like a credential instead of redacting it. */
  allowCredentials?: boolean;
  /** Whether what a tool carried out for the user becomes a fact. Default `true`. */
  actions?: boolean;
}

export interface ObserveResult {
  episodes: Memory[];
  facts: Memory[];
  conflicts: Conflict[];
}

export interface Filters {
  tiers?: Tier[];
  category?: string;
  /** All of them. */
  tags?: string[];
  agentId?: string;
  sessionId?: string;
  metadata?: Metadata;
  pinned?: boolean;
  /** Whose chat turns count. Recall defaults to the user's, so that an assistant's echo never comes back as a fact. */
  roles?: Role[];
}

export interface RecallOptions extends Filters, SignalOption {
  /** Default 15, and 45 for a prompt. */
  limit?: number;
  /** What held at this time. */
  asOf?: TimeInput;
  /** Also what once held and no longer does. */
  includeHistory?: boolean;
  /** Puts memories of this context first. */
  context?: string;
  /** The most links that a chain of facts may have; 0 turns the walk off. */
  hops?: number;
}

export interface PromptOptions extends RecallOptions {
  /** Default 1,000, and 1,350 for `recallPromptParts`. */
  maxTokens?: number;
  /** How many of the user's latest profile facts may fill spare room, whatever the query. Default 0; 10 in adapters. */
  recentFacts?: number;
  /** The same for the profile facts nearest to the query, however far they are. Default 0; 30 in adapters. */
  nearestFacts?: number;
}

/** What a chat model is told. Each part is a `<memory>` block, or empty. */
export interface PromptParts {
  /** The same whatever the query, so it goes with the system prompt. */
  pinned: string;
  /** What bears on this turn, for beside the newest user message. */
  relevant: string;
}

export interface RecallHit {
  memory: Memory;
  score: number;
  foundBy: ("vector" | "keyword" | "graph")[];
  /** It is one side of a conflict that waits for review. */
  disputed: boolean;
}

export interface Answer {
  answer: string | null;
  evidence: Memory[];
}

export interface HistoryOptions extends SignalOption {
  limit?: number;
}

export interface ListOptions extends Filters {
  /** Default `"active"`. */
  status?: MemoryStatus | "all";
  /** The user's own memories, the workspace's shared ones, or by default both. */
  scope?: "user" | "shared" | "all";
  /** Default 100. */
  limit?: number;
  cursor?: string;
}

export interface MemoryPage {
  memories: Memory[];
  /** Absent on the last page. */
  nextCursor?: string;
}

export interface ConflictListOptions {
  state?: ConflictState;
  /** Default `"oldest"` first. */
  order?: "oldest" | "newest";
  /** Default: all. */
  limit?: number;
  /** The id of the last conflict of the previous page. */
  after?: string;
}

export interface UndoOptions {
  /** The conflict's `version` when you read it. If it has changed since, the call fails with `INVALID_STATE`. */
  ifVersion?: string;
}

export interface ResolveOptions extends UndoOptions {
  /** The id of the memory to keep, or `"both"`. */
  keep: string;
}

export interface UserOption {
  /** Left out, the whole workspace. */
  userId?: string;
}

export interface UserListOptions {
  /** Default 100. */
  limit?: number;
  /** The last id of the previous page. */
  after?: string;
}

export interface ConsolidateResult {
  archived: Memory[];
  promoted: Memory[];
}

export interface RereadResult {
  /** How many turns it read. */
  turns: number;
  /** How many facts it wrote or confirmed. */
  facts: number;
  conflicts: number;
}

export interface CheckOptions extends UserOption {
  autoResolve?: AutoResolve;
}

export interface CheckLookupOptions {
  anyWorkspace?: boolean;
}

/** A file's content, whole or as a stream. A string is content, never a path. */
export type ImportSource = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface ImportOptions extends BulkOptions {
  /** Default: detected from the content. */
  format?: "mnemos" | "text" | "csv" | "json" | "jsonl" | "mem0" | "markdown" | "mcp";
  /** A WHATWG label, such as `"windows-1251"`. Default: detected. */
  encoding?: string;
  /** The owner of rows that name none. */
  userId?: string;
  /** Writes rows that name no owner to the workspace's shared memory. */
  shared?: boolean;
  /** The author of rows that name none. Default `"import"`. */
  agentId?: string;
  tier?: Tier;
  cardinality?: Cardinality;
  /** How to read a date such as 01/02/2024, which is otherwise refused. */
  dateOrder?: "dmy" | "mdy";
  allowCredentials?: boolean;
  /** Takes a file that says that there are more pages, which is otherwise refused. */
  allowPartial?: boolean;
  /** Changes nothing, and gives a `report` of what the import would do. */
  dryRun?: boolean;
}

/** A part of the file that was not imported. */
export interface ImportSkip {
  line: number;
  /** How it begins. */
  text: string;
  reason: string;
}

/** A memory in a dry run's report. */
export interface ImportEntry {
  /** `null` for one that is in the store and not in the file. */
  line: number | null;
  userId: string | null;
  text: string;
}

export interface ImportContradiction extends ImportEntry {
  /** The memory that contradicts it. */
  by: ImportEntry;
  reason: string;
}

/** What an import would do, in the file's order. */
export interface ImportReport {
  /** New facts that would be current. */
  stored: ImportEntry[];
  /** Repeats, which only confirm a memory. */
  merged: (ImportEntry & { into: ImportEntry })[];
  /** What a later statement would end, be it in the file or in the store. */
  retired: ImportContradiction[];
  /** Contradictions that would wait for review, with both sides kept. */
  flagged: ImportContradiction[];
  /** What its source had ended, or has expired. */
  history: ImportEntry[];
  /** Chat turns, which are kept as episodes. */
  turns: ImportEntry[];
}

export interface ImportResult {
  format: NonNullable<ImportOptions["format"]>;
  encoding: string;
  /** How many memories it wrote or confirmed. */
  memories: number;
  conflicts: number;
  skipped: ImportSkip[];
  /** What may be amiss with the file, though it was read. */
  warnings: string[];
  /** Only from a dry run. */
  report?: ImportReport;
}
