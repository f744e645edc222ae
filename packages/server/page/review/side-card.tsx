import type { ComponentChildren, JSX } from "preact";
import { Status, TIER_NAMES, Time } from "../parts.js";
import type { Side } from "../types.js";

const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });

/** Marks the runs of words that `other` lacks, unless that is all of them. */
function highlighted(text: string, other: string): ComponentChildren {
  const shared = new Set([...WORDS.segment(other.toLowerCase())].map(({ segment }) => segment));
  const runs: { start: number; end: number; differs: boolean }[] = [];
  for (const { segment, index, isWordLike } of WORDS.segment(text)) {
    if (!isWordLike) continue;
    const [last, differs, end] = [runs.at(-1), !shared.has(segment.toLowerCase()), index + segment.length];
    if (last?.differs === differs) last.end = end;
    else runs.push({ start: index, end, differs });
  }
  if (runs.length < 2) return text;
  return [
    text.slice(0, runs[0]?.start),
    runs.map(({ start, end, differs }, at) => [
      differs ? <mark key={start}>{text.slice(start, end)}</mark> : text.slice(start, end),
      text.slice(end, runs[at + 1]?.start),
    ]),
  ];
}

interface Props {
  label: string;
  side: Side;
  other: Side;
  showsStatus: boolean;
  children: ComponentChildren;
}

export function SideCard({ label, side, other, showsStatus, children }: Props): JSX.Element {
  if (side.status === "erased") {
    return (
      <section class="side" aria-label={label}>
        <h3>{label}</h3>
        <p class="muted">This memory was erased.</p>
      </section>
    );
  }
  const { assertions } = side;
  return (
    <section class="side" aria-label={label}>
      <h3>
        {label} {showsStatus && <Status memory={side} />}
      </h3>
      <blockquote dir="auto">{highlighted(side.text, other.text)}</blockquote>
      <dl>
        <dt>From</dt>
        <dd>
          <bdi>{side.agentId}</bdi> <span class="muted">trust {assertions.at(-1)?.trust}</span>
        </dd>
        <dt>Said</dt>
        <dd>
          <Time at={side.at} /> {assertions.length > 1 && <span class="muted">{assertions.length} times in all</span>}
        </dd>
        <dt>Kept in</dt>
        <dd>
          {TIER_NAMES[side.tier]} {side.userId === null && <span class="muted">shared with every user</span>}
          {side.context && <bdi class="muted">context: {side.context}</bdi>}
        </dd>
      </dl>
      {children}
    </section>
  );
}
