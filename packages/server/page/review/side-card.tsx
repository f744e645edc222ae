import type { ComponentChildren, JSX } from "preact";
import { linkTo, placeOfUser } from "../hooks/place.js";
import { Badge, Status, TIER_NAMES, Time } from "../parts.js";
import type { Assertion, Conflict, Memory } from "../types.js";
import { isForgetRequest } from "./wording.js";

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

/** A memory is as trusted as the most trusted agent that had said it by then, whoever repeated it last. */
function decidingAssertion({ assertions }: Memory, { detectedAt }: Conflict): Assertion {
  const known = assertions.filter(({ recordedAt }) => recordedAt <= detectedAt);
  return (known.length > 0 ? known : assertions).reduce((best, said) => (said.trust >= best.trust ? said : best));
}

interface Props {
  label: string;
  conflict: Conflict;
  which: "older" | "newer";
  children: ComponentChildren;
}

export function SideCard({ label, conflict, which, children }: Props): JSX.Element {
  const side = conflict[which];
  if (side.status === "erased") {
    return (
      <section class="side" aria-label={label}>
        <h3>{label}</h3>
        <p class="muted">This memory was erased.</p>
      </section>
    );
  }
  const other = conflict[which === "older" ? "newer" : "older"];
  const deciding = decidingAssertion(side, conflict);
  const others = [...new Set(side.assertions.map(({ agentId }) => agentId))].filter((id) => id !== deciding.agentId);
  const isWithheld = isForgetRequest(other) && side.successorId === other.id;
  const showsStatus = conflict.state !== "pending" && !isForgetRequest(side);
  return (
    <section class="side" aria-label={label}>
      <div class="side-top">
        <h3>
          {label} {showsStatus && <Status memory={side} isWithheld={isWithheld} />}
          {side.userId === null && <Badge>Shared</Badge>}
        </h3>
        <a href={linkTo(placeOfUser(conflict.userId, side.id))}>Trace</a>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, so the keyboard must reach it. */}
      <blockquote dir="auto" tabIndex={0}>
        {isForgetRequest(conflict.newer) ? side.text : highlighted(side.text, other.text)}
      </blockquote>
      <p class="facts">
        <span class="said-by">
          <bdi>{deciding.agentId}</bdi>, trust {deciding.trust}
        </span>
        <Time at={deciding.at} />
      </p>
      <p class="facts wide-only">
        <span>{TIER_NAMES[side.tier]}</span>
        {side.context && <bdi>Context: {side.context}</bdi>}
        {others.length > 0 && <bdi>Also said by {others.join(", ")}</bdi>}
      </p>
      {children}
    </section>
  );
}
