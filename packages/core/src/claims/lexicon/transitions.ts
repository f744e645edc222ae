// Everyday states of people and things, and the news that ends each without naming it.
// Patterns run over a clause's predicate in base forms, with "not" first when it is denied and NAME for a proper name.
import { anyOf } from "./table.js";

export interface Transition {
  /** Completes "The older says that its subject is ...". */
  state: string;
  held: RegExp;
  endedBy: RegExp;
  taste?: boolean;
}

const JOB = "(?:job|position|role|post|contract|gig)";
const GOT_WORK = `
  (?:start|begin|land|get|accept|take|find|have|love|enjoy) (?:\\S+ ){0,4}${JOB}, (?:start|begin) (?:work|full-time|part-time|at|as|with NAME)
  ^(?:be |get )?(?:hire|employ), ^join NAME, ^work (?:at|for|as|full-time|part-time), first (?:day|week|shift|month) (?:\\S+ )?(?:at|as), first (?:paycheck|payslip|paycheque)
  new (?:job|employer|boss), back (?:to|at|in) work, ^(?:accept|sign) (?:\\S+ ){1,2}offer`;
const LOST_WORK = `
  ^(?:be |get )?(?:lay off|let go|fire|sack|dismiss)(?! (?:NAME|the|a|my|our)\\b), redundant, unemployed, jobless, out of work, between job
  (?:lose|quit|leave) (?:\\S+ )?job, ^(?:resign|quit)$, ^(?:be )?retire(?! (?:NAME|the|a|my|our)\\b), retirement party, (?:of|into|enjoy) retirement$, ^not work$`;
const WED =
  "^(?:be |get )?marry, ^wed, tie the knot, ^elope, newlywed, (?:my|our|their|his|her) (?:wife|husband|honeymoon), wedding (?:be|go) (?:beautiful|lovely|great|perfect)";
const PARTED =
  "^(?:be |get )?(?:divorce|separate|widow), break up, split up, ^(?:be )?single(?! parent| mother| father), divorce (?:\\S+ ){0,2}(?:final\\w*|come through|go through), finali[sz]e (?:\\S+ )?divorce";
const MEAT =
  "(?:meat|steak|beef|pork|chicken|lamb|bacon|ham|burger|cheeseburger|sausage|turkey|ribs?|brisket|ribeye|venison|pepperoni)";
const FISH = "(?:fish|salmon|tuna|seafood|shrimp|prawn|cod|sushi|oyster)";
const eating = (food: string) =>
  `^(?:eat|have|enjoy|love|order|grill|reintroduce|add|start|back) (?:(?!vegan|veggie|vegetarian|plant-based|fake|for|oat|soy|almond)\\S+ ){0,4}${food}, ^${food} (?:\\S+ ){0,8}(?:meal|diet|menu|plate)`;
const DRINK = "(?:beer|wine|whisky|whiskey|gin|vodka|cocktail|pint|alcohol|champagne|cider)";

const TABLE: [state: string, held: string, endedBy: string, taste?: boolean][] = [
  [
    "out of work",
    "unemployed, jobless, out of work, between job, (?:look|search|hunt) for (?:\\S+ ){0,2}(?:job|work), job[- ](?:hunt|search)\\w*, ^not (?:have (?:a )?job|work|employ)$, ^(?:be )?lay off",
    GOT_WORK,
  ],
  [
    "in work",
    "^work (?:at|for|as|full-time|part-time), ^(?:be )?employ, ^be (?:(?!retire)\\S+ ){0,3}OCCUPATION, ^have (?:\\S+ ){0,2}job, ^teach (?:\\S+ )?at",
    LOST_WORK,
  ],
  ["retired", "^(?:be )?retire$", `out of retirement, ${GOT_WORK}`],
  [
    "self-employed",
    "freelanc\\w+, self-employed",
    "(?:start|accept|take|land|join) (?:\\S+ ){0,4}(?:full-time|permanent|salaried|staff|employee)",
  ],
  [
    "on leave",
    "on (?:\\S+ )?(?:leave|sabbatical|holiday), off (?:sick|work)",
    "back (?:at|to|in|from) (?:\\S+ ){0,2}(?:work|office|desk|leave|sabbatical|holiday), return (?:to work|from)",
  ],
  [
    "single",
    "^be (?:still )?single$, unmarried, bachelor$, ^not (?:marry|date|see anyone|in a relationship|have a (?:partner|girlfriend|boyfriend))",
    `${WED}, ^(?:be |get )?engage, ^(?:start )?date, in a relationship, (?:my|a|new) (?:girlfriend|boyfriend|fianc\\S+)`,
  ],
  [
    "engaged",
    "^(?:be |get )?engage(?! in| with), plan (?:\\S+ )?wedding",
    `${WED}, ${PARTED}, call off (?:\\S+ )?(?:wedding|engagement)`,
  ],
  [
    "in a relationship",
    "^date, in a relationship, ^have a (?:girlfriend|boyfriend|partner)",
    `${PARTED}, ^(?:be |get )?(?:marry|engage)`,
  ],
  ["married", "^(?:be )?marry, ^have a (?:wife|husband)", PARTED],
  ["divorced", "^be (?:divorce|separate|widow)$", "^(?:get )?remarry, ^get marry, back together"],
  [
    "expecting a child",
    "pregnant, expect (?:\\S+ ){0,2}(?:baby|child|twin)",
    "give birth, (?:have|welcome|deliver) (?:\\S+ ){0,3}(?:baby|twin), newborn, (?:baby|son|daughter|twin) (?:be )?(?:bear|arrive), miscarr\\w+",
  ],
  [
    "childless",
    "^not have (?:any )?child$, childless, child-free",
    "give birth, (?:have|welcome|adopt) (?:\\S+ ){0,3}(?:baby|twin|son|daughter), newborn, (?:baby|son|daughter|twin) (?:be )?(?:bear|arrive), become a (?:mother|father|parent)",
  ],
  [
    "a student",
    "^be (?:\\S+ ){0,3}(?:student|undergrad\\w*|freshman|sophomore|candidate), ^study (?:\\S+ ){0,2}(?:at|for a), ^be (?:at|in) (?:university|college|\\S+ school), (?:do|pursue|work on|write|finish) (?:\\S+ ){1,2}(?:phd|degree|master|thesis|dissertation|doctorate), final year",
    "^graduate, ^drop out, (?:defend|finish|complete|receive|earn|get|award) (?:\\S+ ){0,3}(?:phd|degree|thesis|dissertation|doctorate|diploma), pass (?:\\S+ )?viva",
  ],
  [
    "unable to drive",
    "^not (?:know to )?drive$, ^not have (?:\\S+ ){1,3}licence, learn to drive, learner, drive lesson, provisional licence",
    "pass (?:\\S+ ){0,2}(?:drive|road) test, (?:get|receive) (?:\\S+ ){1,3}licence",
  ],
  [
    "without a car",
    "^not (?:have|own) a car$, car-free",
    "^(?:buy|get|lease|pick up) (?:\\S+ ){0,4}(?:car|suv|hatchback|sedan|truck|van|CAR_MAKE)(?! seat| insurance)",
  ],
  [
    "without pets",
    "^not (?:have|own) (?:any |a )?pet$",
    "^(?:adopt|get|rescue|bring home|have) (?:\\S+ ){0,3}(?:dog|cat|puppy|kitten|rabbit|hamster|parrot), ^my (?:new )?(?:dog|cat|puppy|kitten)",
  ],
  [
    "renting",
    "^rent (?:\\S+ ){0,3}(?:flat|house|room|studio|place|home), ^rent$, ^be a (?:renter|tenant), house[- ]hunt\\w*, look for a (?:house|flat|home)",
    "^(?:buy|close on|complete on) (?:\\S+ ){0,3}(?:house|flat|home|condo|place), homeowner, keys? to (?:\\S+ ){0,3}(?:house|home|flat)",
  ],
  [
    "living alone",
    "^live (?:alone|by \\w+self|on \\S+ own|independently)",
    "^(?:move|settle) (?:in|into) (?:with|together|(?:\\S+ ){0,2}(?:care|nursing|retirement|assisted)), move in with, ^live with, (?:new|a) roommate",
  ],
  [
    "living with others",
    "^live (?:at home )?with (?:\\S+ )?(?:parent|mother|father|roommate)",
    "^move out, ^live alone, own (?:place|flat|house)",
  ],
  [
    "vegan",
    "^(?:be|go|become|eat|follow) (?:\\S+ ){0,2}(?:vegan|plant-based)",
    eating(`(?:${MEAT}|${FISH}|cheese|egg|dairy|yogh?urt|omelette)`),
    true,
  ],
  [
    "vegetarian",
    "^(?:be|go|become|eat|follow) (?:\\S+ ){0,2}vegetarian, ^not eat meat$",
    eating(`(?:${MEAT}|${FISH})`),
    true,
  ],
  ["pescatarian", "^(?:be|go|become) (?:\\S+ ){0,2}pesc[ae]tarian", eating(MEAT), true],
  [
    "a meat eater",
    `^(?:eat|love) (?:\\S+ ){0,2}${MEAT}, meat-eater`,
    "^(?:go|become|turn|be) (?:\\S+ )?(?:vegan|vegetarian)",
    true,
  ],
  [
    "teetotal",
    "teetotal\\w*, ^be sober, ^not drink(?: alcohol)?$",
    `^(?:drink|have|enjoy) (?:(?!alcohol-free|non-alcoholic)\\S+ ){0,4}${DRINK}`,
    true,
  ],
  [
    "a drinker",
    `^(?:drink|have) (?:\\S+ ){0,4}${DRINK}`,
    "teetotal\\w*, sober, ^not (?:drink|alcohol|drink alcohol)$",
    true,
  ],
  [
    "a smoker",
    "^smoke, ^be a (?:\\S+ )?smoke",
    "(?:smoke|cigarette|nicotine|tobacco)-free, non-smoker, ^not (?:have|touch) a smoke, (?:without|since) (?:\\S+ ){1,2}smoke",
  ],
  [
    "in hospital",
    "^be in (?:the )?(?:hospital|icu|intensive care), hospitali[sz]e, admit to",
    "discharge, (?:back|come|be) home, out of (?:the )?hospital",
  ],
  [
    "unwell",
    "^be (?:sick|ill|unwell), ^have (?:a |the )?(?:cold|flu|fever|covid)$",
    "^(?:be )?recover, (?:feel|be) (?:\\S+ )?(?:better|good|well)$, test negative",
  ],
  [
    "alive",
    "^be alive, ^live (?:in|at|alone|with), ^be \\d+(?: year old)?$, ^be in (?:the )?(?:hospital|hospice)",
    "^pass away, ^die(?! of (?:laughter|embarrassment)), ^be dead, ^(?:be )?put (?:down|to sleep)",
  ],
  [
    "serving",
    "^(?:be|serve) in the (?:army|navy|air force|marine|military|force)",
    "discharge, ^leave the (?:army|navy|air force|marine|military|force), veteran, civilian",
  ],
  [
    "in prison",
    "^be in (?:prison|jail|custody), serve (?:\\S+ ){1,2}sentence",
    "release, parole, out of (?:prison|jail)",
  ],
  [
    "in debt",
    "^owe, in debt, ^(?:have|pay) (?:\\S+ ){0,3}(?:debt|loan|mortgage)",
    "debt-free, mortgage-free, ^(?:pay|settle|clear) (?:\\S+ ){0,3}(?:balance|in full|everything), (?:final|last) (?:\\S+ ){0,2}(?:pay|instal+ment)",
  ],
  [
    "not yet a customer",
    "^be (?:\\S+ ){0,2}prospect, on (?:\\S+ ){0,2}trial, ^be a (?:\\S+ )?lead$",
    "^sign(?! up for a), ^convert, (?:pay|paying) customer, ^become a customer, ^pay (?:for|\\S+ first), first (?:order|invoice)",
  ],
  [
    "a customer",
    "^be (?:\\S+ ){0,2}(?:customer|client|subscribe)",
    "^churn, ^not (?:renew|(?:\\S+ )?(?:contract|subscribe|account))$, (?:terminate|close|end) (?:\\S+ )?(?:contract|account)",
  ],
  [
    "in business",
    "^be (?:open|in business|trade), ^operate, ^sell, ^serve",
    "bankrupt\\w*, out of business, liquidat\\w+, (?:close|shut) (?:down|\\S+ door), cease trad\\w+",
  ],
  [
    "privately held",
    "privately, ^be (?:a )?private, ^be (?:an )?independent, bootstrap\\w*",
    "^go public, ipo, (?:list|trade) on (?:the )?(?:NAME|stock), ^(?:be )?(?:acquire|buy) by",
  ],
];

export const TRANSITIONS: readonly Transition[] = TABLE.map(([state, held, endedBy, taste]) => ({
  state,
  held: anyOf(held),
  endedBy: anyOf(endedBy),
  taste: taste ?? false,
}));
