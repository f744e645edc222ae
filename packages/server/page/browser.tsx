import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Paged, useKeys } from "./hooks.js";
import { Problem } from "./parts.js";

interface Props<Item> {
  label: string;
  paged: Paged<Item>;
  row(item: Item): ComponentChildren;
  detail(item: Item): ComponentChildren;
  empty: ComponentChildren;
}

/** A list beside the detail of its selected item. When that item leaves, the one that takes its place is selected. */
export function Browser<Item extends { id: string }>({ label, paged, row, detail, empty }: Props<Item>): JSX.Element {
  const { items = [], error, loadMore } = paged;
  const [, redraw] = useState({});
  const choice = useRef({ id: "", index: 0 });
  const found = items.findIndex(({ id }) => id === choice.current.id);
  const index = found >= 0 ? found : Math.min(choice.current.index, items.length - 1);
  const selected = items[index];
  if (selected) choice.current = { id: selected.id, index };

  const list = useRef<HTMLUListElement>(null);
  const select = (next: number): void => {
    const item = items[next];
    if (!item) return;
    choice.current = { id: item.id, index: next };
    list.current?.querySelectorAll("button")[next]?.focus();
    redraw({});
  };
  const move = (step: number) => () => select(choice.current.index + step);
  useKeys({ j: move(1), k: move(-1) }, { repeats: true });
  const onArrow = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    move(event.key === "ArrowDown" ? 1 : -1)();
  };
  // A decision removes the element that had the focus, which would send the next Tab back to the top.
  const shownId = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (shownId.current && document.activeElement === document.body) {
      list.current?.querySelectorAll("button")[index]?.focus();
    }
    shownId.current = selected?.id;
  }, [selected?.id]);

  if (!selected) return error ? <Problem error={error} /> : <div aria-busy={!paged.items}>{paged.items && empty}</div>;
  return (
    <>
      <Problem error={error} />
      <div class="browser">
        <div class="rows">
          <ul ref={list} aria-label={label}>
            {items.map((item, at) => (
              <li key={item.id}>
                <button
                  type="button"
                  aria-current={at === index}
                  tabIndex={at === index ? 0 : -1}
                  onClick={() => select(at)}
                  onKeyDown={onArrow}
                >
                  {row(item)}
                </button>
              </li>
            ))}
          </ul>
          {loadMore && (
            <button type="button" class="button more" onClick={loadMore}>
              Show more
            </button>
          )}
        </div>
        <article class="detail" key={selected.id}>
          {detail(selected)}
        </article>
      </div>
    </>
  );
}
