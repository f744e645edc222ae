// What verbs say about how many values their object may have, and about change. All entries are base forms.
import { groups, words } from "./table.js";

/** Verbs that put a new value in the place of an old one. */
export const CHANGE_VERBS = words(`
  switch, change, move, migrate, relocate, transfer, convert, swap, replace, trade, exchange, upgrade, downgrade, update, revert,
  return, restore, reset, rename, retitle, rebrand, reschedule, rebook, reassign, reprice, revise, amend, adjust, correct, postpone, push,
  bring forward, shift, slip, delay, extend, shorten, raise, lower, increase, decrease, reduce, cut, drop, bump, rise, fall, grow,
  shrink, jump, climb, double, halve, scale, expand, trim, slash, hike, boost, improve, become, turn, promote, demote, transition,
  port, rewrite, repaint, roll back, put back, bring back, set back, go back, come back, go up, go down, go over, settle on, standardise, standardize, emigrate,
  pivot, defect, redirect, resize, upsize, downsize, tighten, loosen, relax, renegotiate, flip, dye`);

/** Those among them that tell of a change even with no "to" or "from". */
export const PLAINLY_CHANGING = words(`
  switch, change, move, migrate, relocate, swap, replace, upgrade, downgrade, update, revert, restore, reset, rename, retitle, rebrand,
  halve, double, reschedule, rebook, reassign, revise, amend, correct, postpone, become, turn, promote, settle on, standardise, standardize, rewrite, repaint, dye`);

/** Those among them that need no "to": their object is the new value. */
export const BECOMING_VERBS = words("become, turn, settle on, standardise, standardize");

/** Those whose object is the old value when "with", "by" or "for" brings the new one. */
export const SWAPPING_VERBS = words(
  "replace, swap, trade, exchange, ditch, drop, dump, leave, sell, quit, abandon, switch",
);

/** Verbs that end their subject's tie to their object. */
export const ENDING_VERBS = groups({
  habit: `stop, quit, cease, give up, cut out, drop, ditch, abandon, come off, go off, get off, swear off, kick, pack in,
    finish with, discontinue, move off, move away from, migrate off, switch away from, grow out of, outgrow`,
  tie: `leave, resign, step down, step back, stand down, drop out, withdraw, pull out, back out, opt out, move out, unsubscribe,
    break up, split up, divorce, dump, fire, part way, retire from`,
  holding: `sell, lose, cancel, get rid of, give away, throw out, throw away, donate, rehome, scrap, delete, remove, uninstall,
    decommission, deprecate, revoke, pay off, rule out, recover from, get over, phase out, rip out, tear out, take out, take down, let go of, shave off, sunset, terminate, drop support for`,
});

export const STARTING_VERBS = words(
  "start, begin, resume, restart, take up, pick up, keep, continue, rejoin, decide, end up",
);

/** Verbs after which the subject has the object. */
const ACQUIRING_VERBS = words("buy, purchase, get, adopt, acquire, receive, obtain, install, add, gain, earn, inherit");

/** A verb with its preposition, of which a subject has one value at a time. Each group is one relation. */
export const SINGLE_VALUED = groups({
  "live in": `live in, live at, live on, reside in, reside at, base in, base out of, base at, settle in, locate in, locate at,
    locate on, headquarter in, situate in, station in, station at`,
  "work at": "work at, work for, employ by, employ at, intern at",
  "work as": "work as, employ as",
  "work in": "work in, work from, work out of",
  "study at": "study at, enrol at, enroll at, enrol in, enroll in",
  "major in": "major in",
  "born in": "bear in, bear on, bear at",
  "come from": "come from, hail from",
  "married to": "marry to, engage to, date",
  "report to": "report to, report into, answer to",
  "bank with": "bank with, bank at",
  "insured with": "insure with, insure by, insure through",
  "stay at": "stay at, stay in",
  drive: "drive",
  "commute by": "commute by, commute on, commute via",
  "hosted on":
    "host on, host at, host in, host by, host with, run on, deploy on, deploy to, deploy in, serve from, run in",
  "built with": "build with, build on, build in, write in, implement in, power by, base on",
  "kept in":
    "store in, store on, store at, keep in, keep on, keep at, save in, save to, track in, park in, park at, park on, sit in, sit on, sit at",
  "sent to": "ship to, send to, route to, forward to, point to, point at, post to, deliver to, back to",
  "held in": "hold in, hold at, hold on, meet in, meet at, take place in, take place at, take place on",
  "leave from": "depart from, leave from, board at, board from",
  "paid by": "pay by, pay via, pay with, pay in, bill in, bill to, invoice in",
  "assigned to": "assign to, allocate to, register to, lease to",
  "set to": "set to, set at, set for, default to, pin to, cap at, limit to, license under, configure as, configure to",
  called: "call, name, title, go by, know as, address as",
  "play for": "play for, root for",
  "identify as": "identify as",
});

/** Verbs whose objects add up: a second one takes nothing from the first. */
export const MANY_VALUED = words(`
  like, love, enjoy, adore, hate, dislike, admire, fear, miss, appreciate, value, have, own, hold, keep, collect, know, speak, read,
  understand, learn, study, teach, play, practise, practice, do, watch, follow, listen, eat, drink, cook, bake, grow, visit, travel,
  attend, volunteer, donate, support, allow, accept, offer, sell, provide, include, contain, cover, feature, integrate, depend,
  require, need, want, avoid, take, wear, carry, subscribe, invest, mentor, coach, help, make, write, paint, sing, suffer, believe,
  care, serve, stock, handle, import, export, expose, block, ban, monitor, see, meet, go, get, work, buy, shop, order, add, try,
  affect, apply, involve, mention, cause, attract, target, partner, compete, belong, remember, recommend, trust, worry, struggle, specialise, specialize, contribute, operate, ship, connect, talk, manage, maintain`);

/** Verbs of taste and habit: a change in one is a change of preference. */
const TASTE_VERBS = words(`
  prefer, like, love, enjoy, adore, hate, dislike, favour, favor, want, use, drink, eat, play, listen, watch, read, cook, order,
  shop, switch, commute, go by, support, follow, smoke, write, code, practise, practice, exercise, run, swim, cycle, stand`);

/** Verbs that, in the past tense, describe a state that is over. */
export const STATIVE_VERBS = words(`
  be, have, live, reside, work, own, like, love, hate, enjoy, prefer, use, want, know, believe, weigh, cost, belong, study, teach,
  intern, serve, rent, drive, smoke, lead, manage, chair, report, date, support, earn, base, host`);

/** What happens to a subject once, so that two dates or places for it cannot both be right. */
const ONCE_ONLY_VERBS = words("bear, die, found, establish, incorporate, invent, join, hire, build, bury, originate");

/** Verbs whose subject is the one holder of a role towards their object. */
export const HOLDING_VERBS = words(`
  own, lead, head, chair, run, manage, maintain, captain, coach, direct, oversee, supervise, handle, host, organise, organize,
  hold, coordinate, edit, administer, command, govern, conduct, represent, look after, take care of, found, approve, facilitate`);

/** Verbs by which someone comes into a role. */
export const APPOINTING_VERBS = words(`
  appoint, elect, name, promote, hire, make, choose, select, vote, swear in, take over, step in, step up, succeed, replace,
  inherit, assume, become, hand, pass, reassign, assign, transfer, install`);

/** Verbs that add nothing to the value that they introduce. */
export const LIGHT_VERBS = words(`
  be, have, do, get, go, use, take, set, run, stand, sit, come, equal, total, amount, remain, stay, hold, keep, put, make, give,
  schedule, book, plan, happen, occur, take place, last, number, measure, configure, fix, cap, hit, reach, confirm, list, read, fire, locate`);

/** Further verbs that join with a particle into one word. */
const PHRASAL_VERBS = words(`
  wake up, get up, work out, sign up, check in, check out, log in, set up, pass away, lay off, let go, call off, shut down,
  turn on, turn off, switch on, switch off, turn down, sell out, go live, roll out, wrap up, wind down, kick off, break down,
  move in, give birth, give up, pick up, drop off, sign off, go through, fall through, come through, run out, sort out, clear up`);

/** Every verb above, by which a verb is known where the tagger has missed it. */
export const KNOWN_VERBS: ReadonlySet<string> = new Set([
  ...[CHANGE_VERBS, STARTING_VERBS, ACQUIRING_VERBS, MANY_VALUED, TASTE_VERBS, STATIVE_VERBS].flatMap((verbs) => [
    ...verbs,
  ]),
  ...[ONCE_ONLY_VERBS, HOLDING_VERBS, APPOINTING_VERBS, LIGHT_VERBS, PHRASAL_VERBS].flatMap((verbs) => [...verbs]),
  ...ENDING_VERBS.keys(),
  ...[...SINGLE_VALUED.keys()].map((phrase) => phrase.split(" ")[0] as string),
]);
