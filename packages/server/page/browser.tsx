import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "./hooks/keys.js";
import { LARGEST_PAGE, type Paged } from "./hooks/loading.js";
import { currentPlace, moveTo } from "./hooks/place.js";
import { Problem } from "./parts.js";

/** How near the end of the list the next page is fetched, so that the keyboard never has to wait. */
const LOOK_AHEAD = 50;
/** As in layout.css, where the list and the detail are stacked. */
const NARROW = matchMedia("(width < 56rem)");

/** The choice that a detail is drawn for. */
export interface Chosen<Item> {
  id: string;
  /** Absent if it is not in the list, or no longer. */
  item: Item | undefined;
  /** What to choose once it has been dealt with. */
  nextId: string | undefined;
}

interface Props<Item> {
  label: string;
  /** The part of the address that holds the choice. */
  name: "conflict" | "entry" | "memory";
  paged: Paged<Item>;
  row(item: Item): ComponentChildren;
  detail(chosen: Chosen<Item>): ComponentChildren;
  empty: ComponentChildren;
}

/** A list beside the detail of its chosen item. Only the reader changes the choice, whatever happens to the list. */
export function Browser<Item extends { id: string }>(props: Props<Item>): JSX.Element {
  const { label, name, paged, row, detail, empty } = props;
  const { items = [], total, error, loadMore } = paged;
  const asked = currentPlace()[name];
  const id = asked ?? items[0]?.id;
  const index = items.findIndex((item) => item.id === id);
  const memo = useRef({ index: 0, listedId: "", defaultId: "", hasShown: false }).current;
  if (index >= 0 && id) Object.assign(memo, { index, listedId: id });
  if (asked === undefined && id && !memo.hasShown) memo.defaultId = id;
  const after = index < 0 ? memo.index : index + 1;
  const nextId = (items[after] ?? items.findLast((item) => item.id !== id))?.id;

  const list = useRef<HTMLDivElement>(null);
  const article = useRef<HTMLElement>(null);
  const revealDetail = (): void => {
    const top = article.current?.getBoundingClientRect().top ?? 0;
    if (NARROW.matches || top < 0) article.current?.scrollIntoView({ block: "start" });
  };
  const choose = (next: number): void => {
    const item = items[next];
    if (item) moveTo({ [name]: item.id });
  };
  const move = (step: 1 | -1) => () => choose(step === 1 ? Math.min(after, items.length - 1) : memo.index - 1);
  useKeys({ j: move(1), k: move(-1) }, { repeats: true });
  const onArrow = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    move(event.key === "ArrowDown" ? 1 : -1)();
  };

  useLayoutEffect(() => {
    if (asked === undefined && id) moveTo({ [name]: id });
  }, [asked, id]);
  useEffect(() => {
    // A link or a reload may name a row of a later page.
    if (id && memo.listedId !== id) loadMore?.(LARGEST_PAGE);
    else if (index >= items.length - LOOK_AHEAD) loadMore?.();
  }, [id, index, items.length]);
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!list.current || !button) return;
    scrollWithin(list.current, button);
    // A decision removes the element that had the focus, which would send the next Tab back to the top.
    const isAdrift = memo.hasShown && document.activeElement === document.body;
    if (isAdrift || list.current.contains(document.activeElement)) button.focus({ preventScroll: true });
  }, [id, index >= 0]);
  const isShown = id !== undefined && paged.items !== undefined;
  useLayoutEffect(() => {
    if (!isShown) return;
    if (memo.hasShown || id !== memo.defaultId) revealDetail();
    memo.hasShown = true;
  }, [id, isShown]);

  if (!isShown) return error ? <Problem error={error} /> : <div aria-busy={!paged.items}>{paged.items && empty}</div>;
  return (
    <>
      <Problem error={error} />
      <div class={`browser ${name}`}>
        <div class="rows" ref={list}>
          <ul aria-label={label}>
            {items.map((item, at) => (
              <li key={item.id}>
                <button
                  type="button"
                  aria-current={at === index}
                  tabIndex={at === Math.max(index, 0) ? 0 : -1}
                  onClick={() => (at === index ? revealDetail() : choose(at))}
                  onKeyDown={onArrow}
                >
                  {row(item)}
                </button>
              </li>
            ))}
          </ul>
          {items.length === 0 && empty}
          {loadMore && (
            <button type="button" class="button more" onClick={() => loadMore()}>
              Show more ({(total - items.length).toLocaleString()} left)
            </button>
          )}
        </div>
        <article class="detail" key={id} ref={article}>
          {detail({ id, item: items[index], nextId })}
        </article>
      </div>
    </>
  );
}

/** `scrollIntoView` would move the page too, and on a phone take the detail off the screen. */
function scrollWithin(list: HTMLElement, row: HTMLElement): void {
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  list.scrollTop += Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom);
}
