import { anyOf, numberless, wordSet } from "../phrases.js";

/** Nouns that make a quantity a goal or a limit. */
export const GOAL_NOUNS = anyOf("goals?, targets?, aim, budget, limit, cap, allowance, objective, resolution, quota");

/** Verbs that do so by themselves. */
export const AIMING = anyOf(`
  aim(?:s|ing)? (?:to|for|at), shooting for, targeting, striving (?:to|for), budget(?:s|ed|ing), limit(?:s|ed|ing), capp(?:ed|ing)`);

/** Verbs that do so when the quantity is a rate: "I want to read 20 pages a day", but not "I want to buy 2 tickets". */
export const INTENDING = anyOf(`
  wants? to, wanna, (?:'d|would) (?:\\w+ )?(?:like|love) to, tr(?:y|ies|ying) (?:to|and|for), hop(?:es?|ing) to, plan(?:s|ning)? (?:to|on),
  intends? to, (?:motivated|determined|excited|committed|committing|resolved|decided|eager|keen|looking|ready) to,
  (?:going to|gonna) try (?:to|and), challenging myself to, working (?:on|towards?)`);

export const UPPER_BOUNDS = anyOf(
  "under, below, less than, fewer than, (?:no|not) more than, at most, up to, within, max(?:imum)?, limit\\w*, cap(?:ped|ping)?, budget\\w*",
);
export const LOWER_BOUNDS = anyOf("at least, (?<!no |not )more than, over, above, min(?:imum)?, no less than");

export const PERIODS: Readonly<Record<string, string>> = {
  day: "(?:per|an?|each|every|/) ?(?:single )?(?:day|night|morning|evening)|daily|nightly",
  week: "(?:per|an?|each|every|/) ?(?:week|wk)|weekly",
  month: "(?:per|an?|each|every|/) ?(?:month|mo)|monthly",
  year: "(?:per|an?|each|every|this|/) ?(?:year|yr)|yearly|annual(?:ly)?",
};

/** Words that frame a goal and say nothing of what it measures. */
export const FRAMING = wordSet(`
  i im m ve d ll s we my our me myself user the a an to of on for at in is are am be been was has have had it that this and with
  new now really actually just also still currently personal financial fitness health around about roughly approximately total
  set setting add adding start starting keep keeping kept get getting hit hitting reach reaching do doing take taking stay staying
  stick sticking make sure try go going down up only least more less than no not per would like love will from own instead these days
  raise raised raising lower lowered lowering increase increased increasing reduce reduced reducing cut cutting bump bumped bumping
  change changed changing update updated updating adjust adjusted revise revised upped upping starting count intake amount number consistently main average averaging primary current`);

/** What a unit already implies, so that saying it or not makes no difference. */
export const IMPLIED: Readonly<Record<string, ReadonlySet<string>>> = {
  money: wordSet("spend spending spent expense expenses expenditure cost costs bill bills money"),
  step: wordSet("walk walking"),
  book: wordSet("read reading finish"),
  page: wordSet("read reading"),
  word: wordSet("write writing"),
  volume: wordSet("drink drinking"),
  glass: wordSet("drink drinking"),
  cup: wordSet("drink drinking"),
  [numberless("calorie")]: wordSet("eat eating consume"),
  duration: wordSet("spend spending time"),
};
