import { groups } from "../../lexicon/table.js";
import { anyOf } from "../../phrases.js";

/** Ways of having a thing in one's life, each with its forms. */
const PRACTICES = {
  any: `do, does, doing, did, go, goes, going, have, having, take, takes, taking, get, getting, pick, picking, choose, put, putting,
    touch, touched, touching, open, opened, face, handle, bother, bothering, stick, reach, keep, start, practise, practice, practising, practicing`,
  consume: "eat, eats, eating, eaten, drink, drinks, drinking, snack, snacking",
  play: "play, plays, playing, played",
  watch: "watch, watches, watching, watched, follow, follows, following, binge, binging, bingeing, support, supporting",
  listen: "listen, listens, listening, listened, stream, streaming",
  read: "read, reads, reading",
  use: "use, uses, using, used, rely, relying, code, coding, write, writing, ride, rides, riding",
  wear: "wear, wears, wearing, worn",
  buy: "buy, buys, buying, order, orders, ordering, shop, shopping, invest, investing",
  make: "make, makes, making, cook, cooks, cooking, bake, baking, brew, brewing",
};
export type Practice = keyof typeof PRACTICES;
export const PRACTICE_OF = groups(PRACTICES);

/** Verbs that name a pastime by themselves: "I swim on Mondays". */
export const PASTIMES = anyOf(`
  run, jog, swim, cycle, hike, climb, surf, ski, skate, row, box, dance, knit, paint, bake, meditate, journal, nap, smoke, vape, golf, fish, garden, lift`);

/** Phrases that say their object is given up. */
export const GIVING_UP = anyOf(`
  quit(?:ting)?, (?<=to )(?:give up(?: on)?|ditch|cut out), g(?:ave|iven|iving) up(?: on)?, ditch(?:ed|ing), abandon(?:ed|ing), dump(?:ed|ing), cut(?:ting)? out, packed in,
  sw(?:ore|orn|earing) off, (?:done|through|finished) with(?! (?:the|my|today's|an?)\\b), had (?:it with|enough of), uninstalled, unsubscribed from, bailed on,
  (?:mov(?:ed|ing)|walked|stepped|steer(?:ing)?|stay(?:ing)?|shifted|turned) (?:away from|clear of), (?:said|waved|saying) goodbye to, broken? up with,
  (?:weaned myself|c[ao]me) off, retired from, called it quits (?:on|with), turned my back on, thr(?:ew|own) in the towel (?:on|with),
  phased out, wants? nothing (?:more )?to do with, avoid(?:ing)?, (?:can't|cannot) be (?:bothered|doing) with, parted ways with, (?<!not )no longer on`);

/** The same, with the object in the middle, where `~` stands. */
export const GIVING_UP_AROUND = [
  "(?:gave|given|giving) ~ up",
  "(?:cut|cutting|phased) ~ out(?: of my \\w+)?",
  "(?:packed|jacked) ~ in",
  "(?:left|put) ~ behind(?: me)?",
  "(?:deleted|closed|cancell?ed|ended) my ~ (?:account|subscription|membership)",
  "kicked (?:my|the) ~ habit",
  "hung up my ~ (?:shoes|boots|gloves|gear|kit)",
];

/** Verbs that give up a named service or a pastime, but only let go of "the" or "my" one thing. */
export const DROPPING = anyOf("dropp(?:ed|ing), cancell?(?:ed|ing), deleted, binned, scrapped, shelved");

/** Verbs for "this for that". */
export const SWAPPING = anyOf(`
  swapp(?:ed|ing)(?: out)?, trad(?:ed|ing)(?: in)?, replac(?:ed|ing), switched(?: out)?, exchanged, left, dropped, retired`);

/** Verbs for "from this to that". */
export const MOVING = anyOf(`
  switch(?:ed|ing), mov(?:ed|ing), migrat(?:ed|ing), chang(?:ed|ing), shift(?:ed|ing), jumped(?: ship)?, converted, defected, graduated,
  transitioned, drift(?:ed|ing), gravitat(?:ed|ing), progressed, pivoted, crossed, upgraded, swapped, went, gone, made the (?:switch|jump|move|leap)`);

/** What a newcomer does to the thing it ousts. */
export const OUSTING = anyOf(
  "replaced, overtaken, overtook, dethroned, displaced, (?:taken|took) over from, (?:taken|took) the place of, won me over from, pushed out, ousted, edged out, unseated",
);

/** What is said of a thing that is over, after its name. */
export const IS_OVER = anyOf(`
  (?:days|phase|era|obsession|kick|craze|habit) (?:is|are|has|have) (?:\\w+ )?(?:over|done|behind me|ended|passed|gone|worn off),
  and i (?:are|have) (?:\\w+ )?(?:over|done|through|finished|broken up|parted ways),
  (?:is|are) (?:\\w+ )?(?:dead to me|a thing of the past|off the (?:menu|table)|out of my life|behind me|history for me), (?:had|has|have) to go`);

/** Words that say a state is new and lasting. */
export const NOWADAYS = anyOf(`
  any ?more, any longer, (?<!for |right |just |until )now, nowadays, these days, lately, from now on, from here on, going forward, for good, ever again, since$`);

/** Words that tie a remark to one occasion or a pause. */
export const FOR_A_WHILE = anyOf(`
  today, tonight, tomorrow, right now, for now, temporarily, briefly, until, till, this (?:morning|afternoon|evening|week|weekend|time|once),
  now and (?:then|again), because it was, for (?:\\w+ )?(?:lent|ramadan|january|october|november), for (?:a (?:bit|while|change)|(?:the|an?|one|two|three|a few|a couple of|\\d+) (?:day|night|week|weekend|month|summer|winter)s?)`);

/** Words that say a liking outlives the habit. */
export const STILL_FOND = anyOf(
  "still, (?<!n't |not )miss(?:ing)?, almost, nearly, never said, and (?:then )?re(?:start|install|join|subscrib)\\w*",
);

/** When and how thoroughly something ended, which is no part of the thing. */
export const WHEN_IT_ENDED = anyOf(`
  (?:last|this) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|season), yesterday, over the \\w+,
  (?:about |like )?(?:an?|a few|a couple(?: of)?|\\w+) (?:\\w+ )?ago, a while back, (?:back )?in (?:january|february|march|april|may|june|july|august|september|october|november|december),
  in (?:months|years|ages), for good, forever, cold turkey, at last, once and for all, from now on, for me, ever again, for life, for (?:my|the) (?:health|heart|cholesterol|sanity|planet|sake of .+), in my (?:life|wardrobe|diet|routine|heart|book), as (?:my )?(?:favou?rite|go-to).*, full[- ]time`);

/** How often a habit is kept, which is no part of the thing either. */
export const HOW_OFTEN = anyOf(`
  (?:pretty much |almost |nearly )?(?:every|most|each|all) (?:single |other |the )?\\w+, (?:once|twice|\\w+ times|\\w+ (?:days|nights|mornings)) (?:an?|per) \\w+,
  daily, nightly, weekly, everywhere, religiously, regularly, constantly, exclusively, non-?stop, a lot, any day, first thing`);

export const PLENTY = anyOf(
  "(?:a (?:lot|ton|bunch|fair bit)|lots|loads|tons|plenty) of, an? (?:good |nice )?(?:game|round|cup|glass|bowl|bit|spot) of, (?:so |too )?much, all(?: of)?, any",
);

/** Words by which a remark on a thing tells how the speaker has come to find it. */
export const TURNING = anyOf(`
  (?:has|have|'s|'ve) (?:\\w+ )?(?:become|gotten|got|started|stopped|begun|turned|lost|grown|worn), became, got, started, stopped, no longer`);

/** What a thing does to someone who has turned against it. */
export const AFFECTING = anyOf(`
  (?:for|to|on|makes?|making|leaves?|leaving|bores?|boring|annoys?|annoying|stress(?:es|ing)?) me, me (?:headaches|migraines|heartburn|nightmares|anxiety|the ick),
  my (?:stomach|teeth|skin|nerves|head|eyes), feels?, tastes?, chore, pain, drag, slog, bore, fun, appeal\\w*, joy, magic, spark, stale, old, thin, the same`);
