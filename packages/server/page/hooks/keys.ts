import { useLayoutEffect, useRef } from "preact/hooks";

const FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select";

/** Single keys, except while typing or in a dialog. Holding a key repeats only movement, never a decision. */
export function useKeys(actions: Record<string, (() => void) | undefined>, { repeats = false } = {}): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (document.querySelector("dialog[open]")) return;
      const field = (event.target as Element).closest<HTMLElement>(FIELDS);
      if (field && event.key === "Escape") field.blur();
      const action = latest.current[event.key];
      if (!action || field || event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !repeats)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [repeats]);
}
