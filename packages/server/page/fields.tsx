// Fields whose values live in the address.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "./hooks/keys.js";

const TYPING_PAUSE_MS = 250;

interface TypedProps {
  label: string;
  placeholder: string;
  value: string | undefined;
  onValue(value: string): void;
  /** The key that puts the focus here. */
  shortcut: string;
}

export function SearchField({ label, placeholder, value = "", onValue, shortcut }: TypedProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef<number>(undefined);
  useKeys({ [shortcut]: () => input.current?.select() });
  useLayoutEffect(() => {
    if (input.current && pause.current === undefined) input.current.value = value;
  }, [value]);
  useLayoutEffect(() => () => clearTimeout(pause.current), []);
  const report = (): void => {
    if (pause.current === undefined) return;
    clearTimeout(pause.current);
    pause.current = undefined;
    onValue(input.current?.value ?? "");
  };
  const onInput = (): void => {
    clearTimeout(pause.current);
    pause.current = setTimeout(report, TYPING_PAUSE_MS);
  };
  return (
    <label class="field grow">
      {label}
      <input
        ref={input}
        type="search"
        placeholder={placeholder}
        aria-keyshortcuts={shortcut}
        onInput={onInput}
        onBlur={report}
      />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  /** Names by value. `""` is the choice of no filter. */
  choices: Record<string, string>;
  value: string | undefined;
  onValue(value: string): void;
}

export function Choice({ label, choices, value = "", onValue }: ChoiceProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onValue(event.currentTarget.value)}>
        {Object.entries(choices).map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** An address can be edited by hand, or come from another version. */
export function among(choices: object, value: string | undefined): string | undefined {
  return value && Object.hasOwn(choices, value) ? value : undefined;
}
