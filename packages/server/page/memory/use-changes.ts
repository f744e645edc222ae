// What a person can do to a user's memory.
import { currentPlace, goTo, moveTo, placeOfUser } from "../hooks/place.js";
import { FOR_EVERYONE } from "../messages.js";
import { failure, type Question, useSession } from "../session.js";
import type { Conflict, Memory } from "../types.js";

/** The routes that change a memory name a user, and every user reaches the shared ones. */
const ANY_USER = "shared";
const DOWNLOAD_KEPT_MS = 60_000;

interface Written {
  memory: Memory;
  conflicts: Conflict[];
}

/** `add` and `correct` reject, so that their form can keep the text. The others report their own failures. */
export interface Changes {
  add(userId: string | null, text: string, pinned: boolean): Promise<void>;
  correct(memory: Memory, text: string): Promise<void>;
  setPinned(memory: Memory, pinned: boolean): void;
  forget(memory: Memory, nextId: string | undefined): void;
  exportUser(userId: string): void;
  eraseUser(userId: string): void;
}

export function useChanges(): Changes {
  const { api: plain, may, notify, refresh, confirm } = useSession();
  const api = may("review") ? plain.withHeaders({ "Mnemos-Operator": "true" }) : plain;
  const target = ({ id, userId }: Memory) => ({ userId: userId ?? ANY_USER, memoryId: id });
  const attempt = async (question: Question | undefined, change: () => Promise<string>): Promise<void> => {
    if (question && !(await confirm(question))) return;
    notify(await change().then((text) => ({ text }), failure));
    refresh();
  };
  const announce = (done: string, { conflicts }: Written): void => {
    const waits = conflicts.some(({ state }) => state === "pending");
    notify({
      text: waits ? "Saved, but it conflicts with another memory. Both are told until a reviewer decides." : done,
    });
    refresh();
  };

  return {
    async add(userId, text, pinned) {
      const fields = { text, pinned: pinned || undefined };
      const written = await (userId === null
        ? api.post<Written>("share", fields)
        : api.post<Written>("remember", { userId, ...fields }));
      goTo(placeOfUser(userId, written.memory.id));
      const retired = written.conflicts.filter(({ older }) => older.status !== "active" && older.text);
      announce(
        ["The memory is added.", ...retired.map(({ older }) => `It replaces “${older.text}”`)].join(" "),
        written,
      );
    },
    async correct(memory, text) {
      const written = await api.post<Written>("update", { ...target(memory), text });
      moveTo({ memory: written.memory.id });
      announce("The memory is corrected.", written);
    },
    setPinned(memory, pinned) {
      const action = pinned ? "Pin" : "Unpin";
      const question = {
        title: `${action} this for every user?`,
        quote: memory.text,
        warnings: [FOR_EVERYONE],
        action,
      };
      attempt(memory.userId === null ? question : undefined, async () => {
        await (pinned ? api.post("pin", target(memory)) : api.delete("pin", target(memory)));
        return pinned
          ? "Pinned. Agents are told it on every turn."
          : "Unpinned. Agents are told it when it is relevant.";
      });
    },
    forget(memory, nextId) {
      const traces = memory.factIds.length > 0 ? "the facts that came only from it" : "any message that it came from";
      const warnings = [
        `It will be erased for good, with ${traces}. This cannot be undone.`,
        ...(memory.userId === null ? [FOR_EVERYONE] : []),
      ];
      attempt({ title: "Forget this memory?", quote: memory.text, warnings, action: "Forget it" }, async () => {
        await api.post("forget", target(memory));
        if (currentPlace().memory === memory.id) moveTo({ memory: nextId });
        return "The memory is forgotten.";
      });
    },
    exportUser(userId) {
      attempt(undefined, async () => {
        const file = await (await api.submit("export", { userId })).blob().catch((cause: unknown) => {
          throw new Error("The export broke off, so no file was saved. Try again.", { cause });
        });
        const href = URL.createObjectURL(file);
        Object.assign(document.createElement("a"), { href, download: `mnemos-${userId}.jsonl` }).click();
        setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
        return "The export is in your downloads.";
      });
    },
    eraseUser(userId) {
      const warnings = ["All of their memories, chat and conflicts will be erased for good. This cannot be undone."];
      attempt({ title: "Erase this user?", quote: userId, warnings, action: "Erase everything" }, async () => {
        await api.post("users/erase", { userId });
        if (currentPlace().user === userId) moveTo({ memory: undefined });
        return `Everything about ${userId} is erased.`;
      });
    },
  };
}
