/** The `category` that the reader gives what it stores. A user's turn with none has not been read by the trained reader. */
export const CHAT = {
  /** A turn whose facts or passing states are stored beside it. */
  stated: "chat:stated",
  /** A turn with someone else's words in it, and no fact. */
  pasted: "chat:pasted",
  /** A turn that asks for something to be forgotten. */
  forget: "chat:forget",
  /** A statement in a language that the reader does not know. It does not fade. */
  unread: "chat:unread",
  /** A question, a request for now, or chatter. */
  other: "chat:other",
  /** A fact that tells what a tool did for the user. */
  action: "chat:action",
} as const;

/** A fact from chat with a lower `confidence` retires another only if the pair model is sure. */
export const SURE_FACT = 0.6;
/** With a lower one still, it may be someone else's words, and retires nothing. */
export const OWN_FACT = 0.3;
