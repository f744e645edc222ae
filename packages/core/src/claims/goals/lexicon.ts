import { groups } from "../lexicon/table.js";
import { anyOf, numberless, wordSet } from "../phrases.js";

/** Nouns that make a quantity a goal or a limit. */
export const GOAL_NOUNS = anyOf(
  "goals?, targets?, aim, budget, limit, cap, allowance, objective, resolution, quota, (?<=(?:new|my) )rule, (?<=new )plan, (?<=a )max(?:imum)?(?= of), (?<=(?:day|week|month) )max",
);

/** Verbs that do so by themselves. */
export const AIMING = anyOf(`
  aim(?:s|ing)? (?:to|for|at), (?:shoot|gunn)(?:ing)? for, targeting, striving (?:to|for), budget(?:s|ed|ing), limit(?:s|ed|ing), capp(?:ed|ing),
  (?:allow|restrict)(?:ing)? myself, keeping(?= .{0,40}\\b(?:under|below) )`);

/** Verbs that do so when the quantity is a rate or has a deadline: "I want to read 20 pages a day", but not "I want to buy 2 tickets". */
export const INTENDING = anyOf(`
  wants? to, wanna, (?:'d|would) (?:\\w+ )?(?:like|love) to, tr(?:y|ies|ying) (?:to|and|for), hop(?:es?|ing) (?:to|for), plan(?:s|ning)? (?:to|on|is),
  intends? to, (?:motivated|determined|excited|committed|committing|resolved|decided|eager|keen|looking|ready) to,
  (?:going to|gonna) try (?:to|and|for), (?:challeng(?:ed|ing)|push(?:ing)?|promised) myself(?: to)?, working (?:on|towards?|up to), (?:going|pushing) for, settl(?:e|ed|ing) for`);

/** Verbs that move an amount that was set before. */
export const REVISING = anyOf(`
  rais(?:e|ed|ing), lower(?:ed|ing)?, increas(?:e|ed|ing), decreas(?:e|ed|ing), reduc(?:e|ed|ing), cut(?:ting)?, bump(?:ed|ing)?, upp(?:ed|ing), dropp(?:ed|ing), drop,
  chang(?:e|ed|ing), updat(?:e|ed|ing), adjust(?:ed|ing)?, revis(?:e|ed|ing), slash(?:ed|ing), trimm(?:ed|ing), tighten(?:ed|ing), loosen(?:ed|ing), relax(?:ed|ing)(?= my| the),
  scal(?:e|ed|ing), dial(?:l?ed|l?ing)?, doubl(?:ed|ing), halv(?:ed|ing), push(?:ed|ing)(?!-| ups| myself| for), ramp(?:ed|ing), stretch(?:ed|ing)(?= my| the),
  boost(?:ed|ing), eas(?:ed|ing), mov(?:ed|ing)(?= my| the), reset(?:ting)?, knock(?:ed|ing), br(?:ought|inging), stepp(?:ed|ing)`);

/** Other words that say a goal takes the place of an earlier one. */
export const ANEW = anyOf(
  "instead, (?:gone|went) (?:up|down), will be, now, from now on, going forward, these days, (?<!an? )new, next (?:goal|target)",
);

/** Words that say a goal stands beside the others. */
export const BESIDES = anyOf("also, as well, too$, another, second, extra, additional, separate, on top");

export const UPPER_BOUNDS = anyOf(
  "under, below, less than, fewer than, (?:no|not) more than, at most, within, max(?:imum)?, limit\\w*, cap(?:ped|ping)?, budget\\w*, (?<=(?:spend|pay|for|have) )up to",
);
export const LOWER_BOUNDS = anyOf(
  "at least, (?<!no |not )more than, over, above, minimum, (?<!\\d ?)min, no less than",
);

export const PERIODS: Readonly<Record<string, string>> = {
  day: "(?:per|an?|each|every|/) ?(?:single )?(?:day|night|morning|evening)|daily|nightly",
  week: "(?:per|an?|each|every|/) ?(?:week|wk)|weekly",
  month: "(?:per|an?|each|every|/) ?(?:month|mo)|monthly",
  year: "(?:per|an?|each|every|this|/) ?(?:year|yr)|yearly|annual(?:ly)?",
};

/** By when a goal is to be met. */
export const DEADLINES = anyOf(`
  (?:by|before) (?:the end of )?(?:the |this |next |my )?(?:year|month|spring|summer|autumn|fall|winter|christmas|birthday|wedding|race|(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber),
  until the \\w+, at the moment, for (?:the|this) (?:year|month)`);

/** Words that frame a goal and say nothing of what it measures. */
export const FRAMING = wordSet(`
  i im ive m ve d ll s we my our me myself user the a an to of on for at in into is are am be been was has have had it that this and with
  new now really actually just also still currently personal financial fitness health around about roughly approximately total
  set setting add adding start starting keep keeping kept get getting hit hitting reach reaching do doing take taking stay staying
  stick sticking make sure try go going gonna down up back only least more less than no not per would like love will from own instead these days
  count intake amount number consistently main average averaging primary current next forward solid full good whole bit little
  so decided put putting session sessions times time realistic realistically finally officially let lets please fine enough plenty doable rethought reconsidered mind making gone went become risen further push want need given myself ambitious modest plan manage log clock`);

/** What a unit already implies, so that saying it or not makes no difference. */
export const IMPLIED: Readonly<Record<string, ReadonlySet<string>>> = {
  money: wordSet("spend spending spent expense expenses expenditure cost costs bill bills money"),
  step: wordSet("walk walking"),
  book: wordSet("read reading finish through"),
  page: wordSet("read reading"),
  word: wordSet("write writing"),
  volume: wordSet("drink drinking"),
  glass: wordSet("drink drinking"),
  cup: wordSet("drink drinking"),
  mass: wordSet("eat eating"),
  [numberless("calorie")]: wordSet("eat eating consume"),
  duration: wordSet("spend spending"),
};

/** Words that name one matter. "Put away" and "set aside" are known by their second word. */
export const SAME_MATTER = groups({
  save: "away, aside, stash, stashing, saved",
  meditate: "meditation",
  practice: "practise, practising",
  sleep: "asleep, shuteye",
  bed: "bedtime",
  weight: "weigh",
  exercise: "workout, workouts",
  cycle: "bike, biking, ride, riding, rides",
  game: "gaming",
  clothes: "clothing",
  salary: "pay, paycheck, income, wages",
});

/** Nouns that count how often something is done. */
export const OCCASIONS = wordSet("time times x session sessions day days night nights visit visits");
