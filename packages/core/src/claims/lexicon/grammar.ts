// Closed word classes.
import { groups, words } from "./table.js";

export const CONTRACTIONS: ReadonlyMap<string, readonly [string, string]> = new Map([
  ["can't", ["can", "not"]],
  ["cant", ["can", "not"]],
  ["cannot", ["can", "not"]],
  ["won't", ["will", "not"]],
  ["wont", ["will", "not"]],
  ["shan't", ["will", "not"]],
  ["ain't", ["is", "not"]],
  ["im", ["i", "am"]],
  ["ive", ["i", "have"]],
  ["weve", ["we", "have"]],
  ["theyre", ["they", "are"]],
  ["theyve", ["they", "have"]],
  ["hes", ["he", "is"]],
  ["shes", ["she", "is"]],
  ["thats", ["that", "is"]],
  ["theres", ["there", "is"]],
  ["let's", ["let", "us"]],
  ["gonna", ["going", "to"]],
  ["wanna", ["want", "to"]],
]);

export const CLITICS: Readonly<Record<string, string>> = { m: "am", re: "are", ve: "have", ll: "will", d: "would" };

export const SHORTHAND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "&": "and",
    "=": "is",
    "@": "at",
    "→": "to",
    "->": "to",
    bc: "because",
    cos: "because",
    cuz: "because",
    til: "until",
    till: "until",
    approx: "about",
    "~": "about",
    rn: "now",
    atm: "currently",
  }),
);

export const AUXILIARIES = groups({
  be: "am, is, are, was, were, be, been, being",
  have: "have, has, had",
  do: "do, does, did",
  modal: "can, could, may, might, must, shall, should, will, would",
});

export const PREPOSITIONS = words(`
  about, above, across, after, against, along, among, around, as, at, before, behind, below, beside, between, by, despite,
  during, except, for, from, in, inside, into, near, of, on, onto, outside, over, per, since, through, throughout, to,
  toward, towards, under, until, via, when, whenever, while, whilst, with, within, without, than, where, who, that, which,
  instead of, rather than, in place of, in favour of, in favor of, as opposed to, because of, due to, thanks to, owing to,
  replacing, succeeding, as of, as from, next to, close to, out of, in front of, according to, on behalf of, apart from`);

/** What follows these is why, not what. */
export const REASON_PREPOSITIONS = words("because of, due to, thanks to, owing to, despite, according to");

/** What follows these no longer holds. */
export const DISPLACING_PREPOSITIONS = words(
  "instead of, rather than, in place of, as opposed to, replacing, succeeding",
);

/** These can limit a claim to a setting, a time or an audience. */
export const SETTING_PREPOSITIONS = words(`
  at, in, on, for, when, whenever, while, whilst, during, with, after, before, around, outside, inside, within, under,
  over, among, above, below, to, from, via, by, through, except, between, each`);

/** Adverbs that do the work of such a phrase. */
export const SETTING_ADVERBS = words(
  "locally, abroad, overseas, indoors, outdoors, internally, externally, domestically, internationally, overnight",
);

export const DETERMINERS = groups({
  indefinite: "a, an, some, any, another, several, many",
  definite: "the, this, that, these, those, both, all, your",
  theirs: "his, her, its, their",
  own: "my, our",
});

export const SPEAKER = words("i, we, me, us, myself, ourselves, user");
export const THIRD_PERSON = words("he, she, they, it, this, that, these, those");
export const NEGATORS = words("not, never, no longer, no more, no, neither, nor, nobody, nothing, none, no one");

export const CONJUNCTIONS = groups({
  joins: "and, but, plus, yet, whereas",
  explains: "because, so, since, although, though, as, which, then, after, now that, even though",
});

/** Openers and asides that say nothing of the fact itself. */
export const DISCOURSE = words(`
  ok, okay, oh, ah, um, hmm, hey, hi, well, so, and, but, btw, fyi, anyway, actually, honestly, basically, please, pls, yes,
  yeah, yep, nope, wait, sorry, oops, correction, update, note, reminder, thanks, lol, haha, sadly, unfortunately, luckily,
  thankfully, apparently, also, finally, by the way, for the record, heads up, just so you know, good news, bad news,
  big news, quick update, quick note, scratch that, change of plan, change of plans, on second thought, on second thoughts,
  my bad, my mistake, turns out, it turns out, turned out, it turned out, to be honest, tbh, in fact, remember that,
  note that, keep in mind, i mean, i meant, to be clear`);

/** Adverbs and fillers that two statements of one fact may differ in. */
export const FILLERS = words(`
  now, currently, presently, nowadays, these days, right now, at the moment, at present, for now, from now on, from here on,
  going forward, moving forward, henceforth, anymore, any more, any longer, again, back, still, yet, already, just, recently,
  lately, instead, also, too, as well, really, very, quite, pretty, totally, completely, fully, entirely, absolutely,
  definitely, certainly, truly, simply, officially, formally, finally, at last, actually, usually, normally, typically,
  generally, mostly, mainly, primarily, always, regularly, ever, at all, for good, after all, permanently, successfully,
  altogether, all, so, even, please, though, indeed, right, way, there, here, then, exactly, immediately, effective immediately,
  strictly, exclusively, only, once more, once again, so far, as usual, over, up, down, about, around, roughly,
  approximately, happily, proudly, newly, since, itself, them, it, him, her, you, one, ones, thing, stuff, lot, bit, how`);

/** Frequent short words of other languages in the Latin script, none of which is common in English. */
export const FOREIGN_WORDS = words(`
  el, la, los, las, del, de, en, es, un, una, y, que, por, para, con, mi, yo, soy, estoy, está, tengo, vivo, ya, su, al, muy, ahora
  der, die, das, den, dem, ein, eine, einen, ich, ist, und, nicht, mein, meine, mit, wurde, sind, auf, für, von, zu, bei, habe, jetzt, wir, kein
  le, les, des, du, une, je, est, et, pas, mon, ma, mes, dans, avec, pour, suis, nous, à, au, sur, ne, ai, chez
  il, di, che, è, sono, mio, mia, ho, della, nel, gli, più, eu, meu, minha, não, uma, em, com, é, sou, da, na, tenho, moro
  het, een, ik, niet, mijn, van, zijn, voor, jag, är, och, inte, att, på, jeg, er, det, ikke, og, jest, nie, się, mam, mój, w, z
  bir, ve, bu, benim, için, değil, saya, yang, dan, tidak, adalah, ini, olen, ei, ja, minun, tôi, là, của, không, ang, ng, ako`);
