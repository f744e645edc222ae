import { withPlainQuotes } from "../phrases.js";
import {
  AIMING,
  ANEW,
  BESIDES,
  DEADLINES,
  GOAL_NOUNS,
  INTENDING,
  LOWER_BOUNDS,
  PERIODS,
  REVISING,
  UPPER_BOUNDS,
} from "./lexicon.js";
import { matterIn } from "./matter.js";
import { isMoney, measure, quantitiesIn } from "./quantity.js";

/** The user's own goal or limit, with a quantity. Plain data. */
export interface Goal {
  subject: "user";
  /** What is measured, for people to read. */
  attribute: string;
  value: string;
  polarity: "positive";
  /** In the unit's base size, so that 2 hours equals 120 minutes. */
  amount: number;
  /** Empty for a bare number. */
  unit: string;
  period: string | null;
  bound: "upper" | "lower" | null;
  /** The words that say what is measured. Sorted. */
  matter: string[];
  /** Whether it is said to change an earlier goal or to stand beside the others. */
  standing: "revises" | "adds" | null;
  keys: string[];
  probes: string[];
}

const LONGEST_STATEMENT = 300;
const cue = (source: string) => new RegExp(`(?:\\b|(?=['/]))(?:${source})\\b`, "gi");
const has = (text: string, pattern: RegExp) => text.search(pattern) !== -1;

const GOAL = cue(`${GOAL_NOUNS}|${AIMING}`);
const INTENT = cue(INTENDING);
const REVISION = cue(REVISING);
const NEWNESS = cue(ANEW);
const ADDITION = cue(BESIDES);
const DEADLINE = cue(DEADLINES);
const UPPER = cue(UPPER_BOUNDS);
const LOWER = cue(LOWER_BOUNDS);
const PERIOD_PATTERNS = Object.entries(PERIODS).map(([name, source]) => [name, cue(source)] as const);
const CUES = [DEADLINE, INTENT, GOAL, REVISION, LOWER, UPPER, ...PERIOD_PATTERNS.map(([, pattern]) => pattern)];

const LEAD =
  "(?:(?:actually|now|so|from now on|going forward|these days|this year|(?:starting|from|as of) \\w+(?: \\w+)?),? )?";
const SPEAKER = "(?:i|im|ive|my|(?:the )?user|let's)\\b(?!'s \\w+'s)";
/** Terse notes open with the goal itself: "New sleep target: ...", "Shooting for ...". */
const TERSE = `(?:new|next|updated|revised|the new) (?:\\w+ ){0,2}(?:${GOAL_NOUNS}|plan)|(?:the |\\w+ )?(?:goal|aim|plan|target)(?: for [\\w ]+)?(?: is|:)|(?=\\w+(?:ing|ed) )(?:${AIMING}|${INTENDING}|${REVISING} (?:my|the \\w+ ${GOAL_NOUNS}))|gonna |want to |(?:please )?(?:set|make|${REVISING}) my (?:\\w+ ){0,3}${GOAL_NOUNS}|(?:down|up) to an? ${GOAL_NOUNS}`;
const OPENING = new RegExp(`^${LEAD}`, "i");
const OWN = new RegExp(`^${LEAD}(?:${SPEAKER}|${TERSE})`, "i");
const IS_PAST = "used to|no longer|any ?more|was|were|last (?:year|month|week)|gave up|dropped(?!.* to\\b)";
const IS_RESULT =
  "missed|exceeded|(?:of|over|under|towards?|short of|into) my (?:\\w+ ){0,2}(?:goal|target|budget|limit)|met|reached|scored|(?<=\\bi (?:just |finally )?)(?:hit|beat)|(?<=\\b(?:at|from) )target";
const IS_UNREAL = "if|might|maybe|not(?! more than| to )|never";
const NOT_HELD = new RegExp(`\\b(?:${IS_PAST}|${IS_RESULT}|${IS_UNREAL})\\b|n't|\\?`, "i");
const SOMEONE_ELSES = /^my \w+(?:'s| (?:wants|aims|hopes|plans|has|is (?:trying|aiming)))\b/i;
/** "My coach raised my target" sets the speaker's goal all the same. */
const SET_BY_ANOTHER = new RegExp(`^my \\w+ (?:has )?(?=${REVISING} my )`, "i");
const BENEFIT =
  "help|save|stay|be|get|keep|feel|boost|improve|increase|build|manage|cut|reduce|lose|eat|maintain|support|free|make|really|better";
/** Why the goal is held. It comes after the quantity and may differ between two tellings of one goal. */
const PURPOSE = new RegExp(
  `,? (?:(?:in order |so as )?to (?:${BENEFIT})|so|because|since|now that|after (?:the|my|a|last)|thanks to|due to|given|which|as i|and (?:i|see)|starting|as (?:part|a way)|` +
    "for (?:my|better|good) (?:\\w+ )?(?:health|fitness|finances)|and (?:stay|be|feel|get|save|improve))\\b.*|, .*(?<!day|week|month|year)$",
  "i",
);
const FORMER_AMOUNT =
  /,? (?:\(?(?:up|down) from|from|instead of|rather than|not) (?:[$€£¥₹]?\d[\d,.]*k?|(?:two|three|four|five|six|seven|eight|nine|ten)\b)(?: ?\w+(?= to ))?\)?/gi;

/** Reads a goal or limit that the user holds now; `null` for anything else. */
export function readGoal(statement: string): Goal | null {
  if (statement.length > LONGEST_STATEMENT) return null;
  const whole = withPlainQuotes(statement).trim().replace(SET_BY_ANOTHER, "I ");
  const text = whole.replace(FORMER_AMOUNT, "");
  if (!OWN.test(text) || SOMEONE_ELSES.test(text) || text.endsWith("?")) return null;
  const [quantity, second] = quantitiesIn(text);
  if (!quantity) return null;
  const { amount, unit, written } = measure(quantity);
  const end = quantity.index + written.length;
  const goal =
    text.slice(0, end) +
    text
      .slice(end)
      .replace(/[.!]+$/, "")
      .replace(PURPOSE, "");
  // With a second number ("5 km in 25 minutes") there is no telling which one is the goal.
  if (NOT_HELD.test(goal) || (second && second.index < goal.length)) return null;

  const lead = goal.slice(0, quantity.index);
  const period = PERIOD_PATTERNS.find(([, pattern]) => has(goal, pattern))?.[0] ?? null;
  const isRevised = has(lead, REVISION) && /^(?:i|let)|^\w+ my /i.test(lead) && / to (?:\w+ )?$/.test(lead);
  const isIntended = has(lead, INTENT) && (period !== null || has(goal, DEADLINE) || unit === "%");
  if (!has(goal, GOAL) && !isIntended && !(isRevised && period !== null)) return null;

  const kind = isMoney(unit) ? "money" : unit;
  const measured = goal.replace(written, " ").replace(OPENING, "");
  const bare = CUES.reduce((rest, pattern) => rest.replace(pattern, " "), measured);
  const isBodyWeight = unit === "mass" && /\bget (?:back )?down to $/i.test(lead);
  const matter = matterIn(isBodyWeight ? `weight ${bare}` : bare, kind);
  if (unit === "" && matter.length === 0) return null;
  const isAnew = has(lead, REVISION) || has(goal, NEWNESS) || text !== whole;
  const slot = `goal:${kind}|${matter.join(" ")}`;
  const keys = [slot, ...(kind === "money" ? matter : [...matter, kind]).filter(Boolean).map((word) => `goal:${word}`)];
  return {
    subject: "user",
    attribute: [...matter, kind, "goal"].filter(Boolean).join(" "),
    value: period ? `${written} a ${period}` : written,
    polarity: "positive",
    amount,
    unit,
    period,
    bound: has(goal, LOWER) ? "lower" : has(goal, UPPER) ? "upper" : null,
    matter,
    standing: has(goal, ADDITION) ? "adds" : isAnew ? "revises" : null,
    keys,
    probes: keys,
  };
}
