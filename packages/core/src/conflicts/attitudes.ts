import type { Attitude } from "../claims/attitudes/read.js";
import type { Target } from "../claims/attitudes/target.js";
import type { Verdict } from "./verdict.js";

/** How the newer statement's thing stands to the older one's. `wider` means that it takes the older one in. */
type Overlap = "same" | "same but for the medium" | "wider" | "perhaps wider" | "none";

const COMPATIBLE: Verdict = { kind: "compatible" };

/**
 * Compares two likes or dislikes. Liking a second thing never retires the first, and neither does an exception
 * ("I love coffee", "I hate iced coffee"). `null` leaves a choice among alternatives to the general comparison.
 */
export function compareAttitudes(older: Attitude, newer: Attitude): Verdict | null {
  if (older.subject !== newer.subject) return COMPATIBLE;
  const overlap = overlapOf(older.target, newer.target);
  if (older.polarity !== newer.polarity) return compareOpposites(older, newer, overlap);
  if (newer.displaces && older.polarity === "positive" && overlapOf(older.target, newer.displaces).startsWith("same")) {
    return changeOfTaste("supersede", 0.85, `"${newer.value}" is said to take the place of "${older.value}".`);
  }
  if (older.isChoice && newer.isChoice) return null;
  const isRepeat =
    overlap === "same" &&
    older.stance === newer.stance &&
    older.isChoice === newer.isChoice &&
    (newer.target.medium === null || newer.target.medium === older.target.medium) &&
    !newer.saysMore;
  return isRepeat ? { kind: "repeat" } : COMPATIBLE;
}

function compareOpposites(older: Attitude, newer: Attitude, overlap: Overlap): Verdict {
  if (overlap === "none") return COMPATIBLE;
  const detail = `The older says "${older.stance} ${older.value}" and the newer "${newer.stance} ${newer.value}".`;
  if (overlap === "same") return changeOfTaste("supersede", 0.95, detail);
  // "No longer" points back at an attitude that was held, which makes a looser name for it enough.
  if (newer.stance.startsWith("no longer") && overlap !== "perhaps wider")
    return changeOfTaste("supersede", 0.85, detail);
  if (overlap === "wider" && newer.isChange && newer.polarity === "negative")
    return changeOfTaste("supersede", 0.8, detail);
  return overlap.endsWith("wider") && newer.polarity === "negative" ? changeOfTaste("flag", 0.5, detail) : COMPATIBLE;
}

export function overlapOf(older: Target, newer: Target): Overlap {
  if (older.medium !== null && newer.medium !== null && older.medium !== newer.medium && !isAudience(older, newer)) {
    return "none";
  }
  if (!newer.limits.every((word) => older.limits.includes(word))) return "none";
  const isSameCore = sameWords(older.core, newer.core) || isSurnameOf(older, newer) || isSurnameOf(newer, older);
  if (!isSameCore) {
    if (!isKindOf(older, newer)) return "none";
    return older.core.length - newer.core.length <= older.adjectives ? "wider" : "perhaps wider";
  }
  if (older.limits.length > newer.limits.length) return "wider";
  if (older.needsMedium === newer.needsMedium) return "same";
  return older.needsMedium ? "same but for the medium" : "none";
}

/** "Watching westerns" and "western films" are one pastime. */
function isAudience(a: Target, b: Target): boolean {
  return /^(?:film|show),watching$/.test([a.medium, b.medium].sort().join());
}

function sameWords(a: string[], b: string[]): boolean {
  return a.join("") === b.join("") || (a.length === b.length && a.every((word) => b.includes(word)));
}

function isSurnameOf(short: Target, full: Target): boolean {
  return (
    (short.isCreator || (full.isCreator && short.isName)) &&
    full.isName &&
    short.core.length === 1 &&
    short.core[0] === full.core.at(-1)
  );
}

/** "Peaty whisky" is a kind of "whisky"; "New York" is no kind of "York". */
function isKindOf(kind: Target, general: Target): boolean {
  if (kind.isName || (general.needsMedium && !kind.needsMedium) || kind.core.length <= general.core.length)
    return false;
  return !kind.isList && sameWords(kind.core.slice(-general.core.length), general.core);
}

export function changeOfTaste(strategy: "supersede" | "flag", confidence: number, detail: string): Verdict {
  return {
    kind: "conflict",
    type: "preference_evolution",
    strategy,
    confidence,
    mistaken: false,
    evidence: [{ source: "claims", detail }],
  };
}
