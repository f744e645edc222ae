import { anyOf, wordSet } from "../phrases.js";

/** Verbs of liking that take the liked thing as their object. */
export const LIKING_VERBS = anyOf(`
  lik(?:es?|ed|ing), lov(?:es?|ed|ing), enjoy(?:s|ed|ing)?, ador(?:es?|ed|ing), appreciat(?:es?|ed|ing),
  admir(?:es?|ed|ing), digs?(?! (?:up|in|into|out|through|a|for)\\b), digging(?! (?:up|in|into|out|through|a|for)\\b), relish(?:es)?, prefer(?:s|red|ring)?,
  gravitat(?:es?|ed|ing) (?:more )?to(?:wards?)?, warm(?:ed|ing) (?:up )?to, f(?:ell|allen|alling) (?:in love with|for),
  (?:taken|took) (?:a liking|a shine) to, (?<=really )(?:taken|took) to, gets? an? (?:\\w+ )?kick out of, c(?:ome|ame|oming) a?round (?:to|on),
  (?:ha(?:ve|s)|got|developed|gained|found|discovered) (?:much of )?(?:an?|any|much) (?:\\w+ )?(?:soft spot|weakness|thing|preference|taste|passion|love|fondness|liking|appreciation) (?:for|of),
  (?:can't|cannot) (?:get enough of|live without|resist), swears? by, keeps? (?:coming|going) back to, lives? for`);

/** Phrases of liking that follow "be", "get" or "find myself". */
export const LIKING_STATES = anyOf(`
  (?:back |big |well )?into, drawn (?:\\w+ ){0,3}?to(?:wards?)?, keen on, fond of, obsessed with, hooked on, addicted to, a convert to, happiest (?:in|when|with), big on, partial to, all about,
  (?:crazy|mad|wild|nuts|passionate|enthusiastic) (?:about|for), (?:smitten|besotted|taken|thrilled|delighted|happy) with(?= \\S+$), devoted to, sold on, loyal to, in love with, a sucker for, interested in,
  (?:fascinated|captivated|impressed|enthralled|intrigued|enamou?red|blown away|charmed) (?:by|with),
  (?:an? |the )(?:\\w+ ){0,2}?(?:fan|lover|admirer|devotee) of, fans of`);

/** What follows the thing in "a jazz fan". */
export const DEVOTEES = anyOf(
  "fan, lover, buff, enthusiast, addict, nut, junkie, fanatic, devotee, convert, (?:kind|type|sort) of (?:guy|girl|gal|man|woman|person)",
);

/** What may come before it. */
export const DEVOTED = anyOf(
  "big, huge, massive, lifelong, real, total, die-?hard, avid, keen, devoted, proper, major, complete, bit of an?, long-?time",
);

/** Verbs that speak of liking only when denied: "can't stand", "don't care for". */
export const DENIED_LIKING = anyOf(`
  stand(?! (?:up|for|in|on|still)\\b), bear, abide, tolerate, look at(?=.* (?:now|any ?more|these days)$), see the appeal (?:of|in), get (?:excited|any joy) (?:about|by|from|out of), stomach, cares? (?:much )?for, get into, get on with,
  (?:click(?:s|ed|ing)?|vib(?:es?|ed|ing)|resonate[sd]?) with, connect(?:ed)? with(?= \\S+(?: \\S+)?'s ),
  feeling(?=.* any ?more$)(?! (?:well|good|sick|ill|\\w+(?:ed|y|ous|ful))\\b)`);

export const DISLIKING_VERBS = anyOf(
  "dislik(?:es?|ed|ing), hat(?:es?|ed|ing), detest(?:s|ed)?, loath(?:es?|ed), despis(?:es?|ed)",
);

export const DISLIKING_STATES = anyOf("(?:put|turned) off by, averse to");

/** Phrases that say a liking has ended. */
export const COOLING = anyOf(`
  (?:gone|went|going) (?:right |completely |totally |a bit )?off, gr(?:own|ew) out of, outgr(?:own|ew), mov(?:ed|ing) (?:on from|past),
  los(?:t|ing) (?:all |my |his |her |their )?(?:interest in|(?:taste|appetite|love|enthusiasm) for),
  f(?:ell|allen) out of love with, gone cold on, (?<=(?:'m|am|so) )past(?= .+ phase), had my fill of, turned against, (?:cooled|soured) (?:off )?on, drifted away from,
  (?:sick and tired|sick to death|sick|tired|weary) of, bored (?:to (?:death|tears) |stiff )?(?:of|with|by), fed up (?:with|of), burn(?:ed|t)[ -]out (?:on|from), disillusioned with, (?<=(?:'m|am|been|gone|totally|completely|right) )off(?! (?:to|for|on|work|sick|duty|today|tomorrow|this|next|until|the|at|in|from|\\w+days?)\\b),
  (?<=(?:'m|am|so|of|kinda|totally|just|pretty much) )over(?! (?:the|at|in|on|by|here|there|an?|\\w+(?:ty|teen))\\b| \\W?\\d)`);

/** Adverbs that may stand between a subject and its attitude without changing it. */
export const STRESS = anyOf(`
  really, actually, just, absolutely, totally, definitely, truly, honestly, genuinely, simply, quite, rather, pretty, very,
  so, super, also, always, still, now, currently, recently, lately, especially, particularly, personally, completely,
  kind of, kinda, sort of, sorta, a bit, a little, a lot, much, way, far, more and more, more, increasingly, generally,
  usually, mostly, seriously, thoroughly, deeply, strongly, finally, since, suddenly, certainly, even, all that, that,
  too, such, incredibly, utterly, surprisingly, somehow, slowly, gradually, long, much of, more of, as, once, previously, formerly, weirdly, oddly, hugely, massively, officially, properly, pretty much, basically, flat out, low-?key, literally, probably, easily, fairly, well and truly,
  (?!seemingly|supposedly|allegedly|reportedly|occasionally|initially|originally|partially|apparently)\\w{3,}(?:ing|ed|ous|ful|al|ent|ate|ense|ane)ly`);

export const PRAISE = anyOf(`
  fascinating, captivating, amazing, incredible, wonderful, brilliant, fantastic, great, beautiful, compelling, engaging,
  enjoyable, appealing, delightful, delicious, relaxing, soothing, inspiring, interesting, charming, gripping, fun, awesome,
  lovely, excellent, superb, rewarding, intriguing, refreshing, mesmeri[sz]ing, thrilling, tasty`);

export const BLAME = anyOf(`
  boring, dull, tedious, annoying, irritating, awful, terrible, horrible, dreadful, disgusting, gross, bland, overrated,
  predictable, repetitive, pretentious, unbearable, unappealing, uninteresting, tiresome, grating, off-putting, depressing,
  disappointing, underwhelming, insufferable, formulaic, unwatchable, exhausting, draining, stressful, frustrating, sickly, uncomfortable, stale, meh, unreadable`);

/** What people call a thing that they like, after "my". */
export const DELIGHTS = anyOf(`
  thing, sport, game, drink, kind of \\w+, jam, cup of tea, happy place, weakness, guilty pleasure, obsession, passion, love, hobby, addiction, therapy, vice, life, comfort \\w+`);

/** The same, for the one that they choose over its rivals. */
export const CHOICES = anyOf(`
  (?:favou?rite|fave?|go-to|number one)(?: \\w+){0,5}?, \\w+ of choice, top (?:pick|choice), first choice`);

/** What a thing does to someone who likes it. */
export const PLEASING = anyOf(`
  (?:started to grow|grown|grew|growing) on me, won me over, (?:appeals?|speaks?) to me, resonates? with me, fascinates? me,
  makes? me (?:\\w+ )?happy, keeps? me sane, how i (?:unwind|relax|switch off), has me hooked`);

/** What it fails to do to someone who does not. */
export const ATTRACTING = anyOf(`
  (?:appeal(?:s|ed|ing)?(?: to me)?), (?:resonate[sd]?|click(?:s|ed|ing)?|agrees?) with me, do(?:es|ing)? (?:it|much|anything) for me,
  (?:interests?|grabs?|excites?|thrills?) me, holds? my (?:interest|attention), floats? my boat, (?:sparks?|brings? me) joy, cut(?:s|ting)? it`);

/** Words that end the name of the thing liked and add nothing to it. */
export const AFTERTHOUGHTS = anyOf(`
  lately, recently, now, right now, nowadays, these days, at the moment, currently, any ?more, any longer, at all, again,
  so much, very much, that much, as much, much, a lot, a bit, a fair bit, quite a bit, big time, for life, more and more, more, even more, the most, too, as well, either,
  though, actually, honestly, really, in general, overall, so far, for sure, after all, over time, over the years, instead,
  of late, some ?day, one day, here, rn, atm, a great deal, to be honest, tbh, lol, personally, here, best, hands down, by far, through and through, to bits, ever, of all time, completely, entirely, altogether, with a passion, for (?:years|ages|a while),
  as an? (?:\\w+ )?(?:genre|topic|theme|subject|actor|actress|author|writer|director|artist|band|singer|destination)`);

/** Words that tie a liking to a time that is over. */
export const PAST_TIMES = anyOf(`
  as an? (?:kid|child|teen|teenager|student|boy|girl), when (?:i|we|he|she|they) (?:was|were|lived|worked|had), growing up,
  back (?:then|in|when), \\w+ ago, in (?:my|his|her) (?:youth|teens|twenties|thirties|childhood),
  (?:in|at) (?:college|university|uni|high school), at first, at the time, yesterday, last (?:night|week|month|year|time)`);

/** The form in which a thing is enjoyed: "war films" and "books about war" are different tastes. */
export const MEDIA: Readonly<Record<string, string>> = {
  film: "movies?|films?|cinema|flicks?",
  book: "books?|novels?|literature|reading|reads",
  music: "music|songs?|albums?|tunes|tracks|listening to",
  show: "shows?|series|tv",
  food: "food|cuisine|dishes|eating|drinking",
  travel:
    "visiting|exploring|travell?ing (?:to|in|around|through)|trips to|destinations?|regions?|places|countries|areas|locations",
  watching: "watching",
  playing: "playing",
  story: "stor(?:y|ies)|tales|narratives?|themes?|topics?|genres?|podcasts?|sounds?|stuff|anything|everything|things",
};

/** What links a medium to its subject: "books about", "films that explore". */
export const ABOUT = anyOf(`
  about, on, with, by, from, of, like, starring, featuring, involving, exploring, set in, (?:directed|written) by, dealing with,
  (?:focus(?:ed|ing)|cent(?:e?red|ering)) (?:on|around),
  (?:that|which) (?:\\w+ly )?(?:explore|feature|involve|offer|tackle|cover|deal with|focus on|(?:delve|dive) (?:\\w+ ){0,2}?into|are about)`);

/** What someone is known for, so that liking it is liking them. */
export const OUTPUT = anyOf(`
  works?, music, songs, albums, sound, voice, films, movies, filmography, filmmaking, directing, direction, acting,
  performances, roles, books, novels, stories, writings?, prose, poetry, storytelling, style, vision, art, paintings, stuff,
  mysteries, sonatas, concertos, nocturnes, operas, quartets, pieces, ballads, lyrics, characters, humou?r, screen presence, thrillers, comedies, plays, poems, essays, compositions, symphonies, records, podcasts?, videos`);

/** Nouns that introduce a name: "the jazz trio Tingvall". */
export const KINDS = anyOf(`
  band, duo, trio, group, artist, singer, rapper, composer, musician, producer, author, writer, novelist, poet, actor, actress,
  director, filmmaker, film, movie, book, novel, album, show, series, game, podcast`);

/** Words that name a kind of work by themselves: to like "horror" is to like horror films, unlike "war". */
export const GENRES = wordSet(`
  horror fantasy fiction cyberpunk steampunk noir thriller comedy drama romance mystery western documentary anime
  animation action adventure musical satire opera biography memoir poetry indie arthouse dystopian superhero realism`);

/** Adjectives that pick out a kind of a thing ("smoked cheese"), where a noun may make it another thing ("ice cream"). */
export const DESCRIBES = new RegExp(
  `^(?:\\w{3,}(?:ed|i|ic|al|an|ish|ese|ous|ive|ful|ern)|${anyOf("dark, light, black, white, red, green, old, new, strong, mild, sweet, fresh, raw, good, nice, decent, proper, live, hard, soft, french")})$`,
);

/** Words that name the same thing in a taste. */
export const SAME_THING: ReadonlyMap<string, string> = new Map([
  ["weather", "climate"],
  ["period", "era"],
  ["sci-fi", "science fiction"],
  ["scifi", "science fiction"],
  ["rom-com", "romantic comedy"],
]);

/** Words that do not help to tell one liked thing from another. */
export const EMPTY_WORDS = wordSet(`
  a an the some any all most those these that this of them it really very just unique whole entire lot lots more
  and in with`);
