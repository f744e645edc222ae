import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Modal, Warnings } from "../dialogs.js";
import { FOR_EVERYONE } from "../messages.js";
import { Problem } from "../parts.js";
import { useSession } from "../session.js";
import type { Memory } from "../types.js";
import { useChanges } from "./use-changes.js";

interface FormProps {
  title: string;
  action: string;
  warnings: (string | false)[];
  save(fields: FormData): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

/** It stays open after a failure, with what was typed. */
function Form({ title, action, warnings, save, onClose, children }: FormProps): JSX.Element {
  const [{ isSaving, error }, setState] = useState<{ isSaving?: boolean; error?: Error }>({});
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (isSaving) return;
    setState({ isSaving: true });
    save(new FormData(event.target as HTMLFormElement)).then(onClose, (error: Error) => setState({ error }));
  };
  return (
    <Modal title={title} onClose={onClose}>
      <form onSubmit={onSubmit}>
        {children}
        <Warnings warnings={warnings.filter((warning) => warning !== false)} />
        <Problem error={error} />
        <div class="buttons">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-disabled={isSaving}>
            {isSaving ? "Saving…" : action}
          </button>
        </div>
      </form>
    </Modal>
  );
}

/** With no `userId` it asks for one; `null` is the shared memory. */
export function AddForm({ userId, onClose }: { userId: string | null | undefined; onClose(): void }): JSX.Element {
  const { add } = useChanges();
  const erases = useSession().identity.corrections === "delete";
  const ownerOf = (fields: FormData) => (userId === undefined ? String(fields.get("user")) : userId);
  return (
    <Form
      title={userId === null ? "Add a shared memory" : `Add a memory${userId ? ` about ${userId}` : ""}`}
      action="Add"
      warnings={[
        erases && "If it corrects an earlier memory, that one will be erased for good.",
        userId === null && FOR_EVERYONE,
      ]}
      save={(fields) => add(ownerOf(fields), String(fields.get("text")), fields.has("pinned"))}
      onClose={onClose}
    >
      {userId === undefined && (
        <label class="field">
          User's id
          <input name="user" required spellcheck={false} autocapitalize="none" />
        </label>
      )}
      <label class="field">
        What agents should know
        <textarea name="text" required rows={3} dir="auto" />
      </label>
      <label class="check">
        <input type="checkbox" name="pinned" />
        Pin it, so that it is told on every turn
      </label>
    </Form>
  );
}

export function CorrectForm({ memory, onClose }: { memory: Memory; onClose(): void }): JSX.Element {
  const { correct } = useChanges();
  const erases = useSession().identity.corrections === "delete";
  const erasure = "The old words will be erased for good, with any message that they came from. This cannot be undone.";
  return (
    <Form
      title="Correct this memory"
      action={erases ? "Correct and erase" : "Save the correction"}
      warnings={[erases && erasure, memory.userId === null && FOR_EVERYONE]}
      save={(fields) => correct(memory, String(fields.get("text")))}
      onClose={onClose}
    >
      <label class="field">
        What is true
        <textarea name="text" required rows={3} dir="auto" defaultValue={memory.text} />
      </label>
      {!erases && <p class="muted">Agents are no longer told the old words, which stay in the timeline.</p>}
    </Form>
  );
}
