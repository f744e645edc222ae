import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "./hooks/keys.js";

const SHORTCUTS: [keys: string[], does: string][] = [
  [["J", "K"], "Next and previous in the list"],
  [["1", "2"], "Keep the earlier, or the later"],
  [["B"], "Keep both"],
  [["U"], "Undo what you just decided"],
  [["C"], "Run a consistency check"],
  [["R", "L", "M"], "Go to Review, Log or Memory"],
  [["/"], "Search, in Log or Memory"],
  [["A"], "Ask what an agent would be told, in Memory"],
  [["Esc"], "Leave a field, or close a message"],
];

export function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useKeys({ "?": open });
  return (
    <>
      <button type="button" class="button" onClick={open} aria-label="Keyboard shortcuts" title="Keyboard shortcuts">
        ?
      </button>
      <dialog ref={dialog} aria-labelledby="help-title">
        <h2 id="help-title">Keyboard shortcuts</h2>
        <dl>
          {SHORTCUTS.map(([keys, does]) => (
            <div key={does}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </dialog>
    </>
  );
}
