// What a verb says about its object. All entries are dictionary forms.
import { phraseGroups, phraseList, wordSet } from "../../text/word-lists.js";

/** They put a new value in the place of an old one, so in the past tense they still tell how things stand. */
export const CHANGE_VERBS: ReadonlySet<string> = new Set(
  phraseList(`switch, change, move, migrate, relocate, transfer, swap, replace, upgrade, downgrade, update, revert, restore, reset,
    set, rename, reschedule, postpone, push, extend, raise, lower, increase, decrease, reduce, cut, bump, rise, become,
    turn, promote, go back, go up, go down`),
);

/** They end their subject's tie to their object, so the claim is a denial. */
export const ENDING_VERBS: ReadonlySet<string> = new Set(
  phraseList(`stop, quit, give up, cut out, drop, ditch, come off, go off, leave, resign, unsubscribe, break up, sell,
    cancel, give away, delete, remove, uninstall`),
);

/** Their object is the old value when "for" or "with" brings the new one. */
export const TRADING_VERBS = wordSet("swap replace trade ditch drop leave quit");

/** In "stopped eating" and "started to run", the claim is about the second verb. */
export const STARTING_VERBS = wordSet("start begin resume keep");

/** Words that join a verb: "give up", "go back". */
export const PARTICLES = wordSet("up down off out away back over");

/** A verb with its preposition, of which a subject has one value at a time. Each group is one attribute. */
export const SINGLE_VALUED = phraseGroups({
  "live in": "live in, live at, live on, reside in, reside at, base in, base out of, settle in, locate in, locate at",
  "work at": "work at, work for, employ by, employ at",
  "work as": "work as, employ as",
  "work in": "work in, work from, work out of",
  "study at": "study at, enrol at, enroll at",
  "born in": "bear in, bear on, bear at",
  "come from": "come from",
  "married to": "marry to, engage to",
  "report to": "report to",
  "bank with": "bank with, bank at",
  "stay at": "stay at, stay in",
  drive: "drive",
  "commute by": "commute by",
  "hosted on": "host on, host at, host in, run on, deploy on, deploy to",
  "built with": "build with, build on, write in",
  "kept in": "store in, store on, keep in",
  "held in": "hold in, hold at, meet in, meet at",
  "paid by": "pay by, pay with",
  "assigned to": "assign to",
  "set to": "set to, set at, default to",
  called: "call, go by",
});

/** With a name as their value, these tell of a new one for that attribute. */
export const ARRIVALS = phraseGroups({
  "live in": "move to, relocate to, emigrate to, move back to",
  "work at": "join, start at",
});
