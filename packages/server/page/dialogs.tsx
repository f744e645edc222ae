import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "./session.js";

export function Modal(props: { title: string; onClose(): void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // What it asks about would no longer be on screen.
    const close = (): void => element?.close();
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      close();
    };
  }, []);
  return (
    <dialog ref={dialog} class="modal" aria-labelledby={titleId} onClose={props.onClose}>
      <h2 id={titleId}>{props.title}</h2>
      {props.children}
    </dialog>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
    </>
  );
}

/** A function that asks, and the dialog in which it does. Cancel has the focus, so a stray Enter does no harm. */
export function useConfirmation(): [ask: (question: Question) => Promise<boolean>, dialog: JSX.Element | undefined] {
  const [open, setOpen] = useState<(Question & { resolve(isAgreed: boolean): void }) | undefined>(undefined);
  const answer = (isAgreed: boolean) => (): void => {
    setOpen((shown) => (shown === open ? undefined : shown));
    open?.resolve(isAgreed);
  };
  const dialog = open && (
    <Modal title={open.title} onClose={answer(false)}>
      {open.quote && <blockquote dir="auto">{open.quote}</blockquote>}
      <Warnings warnings={open.warnings} />
      <div class="buttons">
        <button type="button" class="button" onClick={answer(false)} autofocus>
          Cancel
        </button>
        {/* The second click of a double click could land here unread. */}
        <button type="button" class="button danger" onClick={(event) => event.detail < 2 && answer(true)()}>
          {open.action}
        </button>
      </div>
    </Modal>
  );
  return [(question) => new Promise((resolve) => setOpen({ ...question, resolve })), dialog];
}
