import { MONTHS, WEEKDAYS } from "../lexicon/units.js";
import { anyOf, wordSet } from "../phrases.js";

/** Openers that are chatter only when punctuation follows: "Right, ..." but not "Right now ...". */
export const PAUSED_OPENERS = anyOf(`
  right, no, nope, sure, great, cool, nice, good, fine, perfect, true, exactly, absolutely, totally, definitely, look, listen, see, wait,
  like, man, please, again, still, first(?:ly)?, second(?:ly)?, finally, besides, meanwhile, otherwise, overall, seriously, then,
  you know(?: what)?, you see, i mean, of course, in fact, for me, for (?:example|instance|context|reference|background|the record|what it's worth),
  (?:on|as) (?:a|an|another) (?:\\w+ )?(?:note|topic|aside), that said, in any case, come to think of it, long story short, in short,
  (?:quick |small |one |an? )?(?:update|note|question|reminder|context|background|thing|more thing), (?:good|bad|big) news, guess what,
  fun fact, plot twist, confession, funny(?: enough)?, (?:funnily|oddly|strangely|weirdly) enough, weird, believe it or not, (?:an? )?update on that, truth be told, realistically, in other news,  change of (?:plans?|heart), real talk, funny (?:thing|story), heads up, p\\.?s\\.?, about me, as i (?:said|mentioned)(?: before| earlier)?, like i said, as you (?:may |might )?know,
  (?:shifting|switching|changing) (?:gears|topics?|the subject)(?: a bit| a little)?, thanks?(?: you)?(?: so much| a lot| again)?,
  sorry, (?:hi|hey|hello)(?: \\w+)?, good (?:morning|afternoon|evening)`);

export const OPENERS = anyOf(`
  oh+, ah+, um+, uh+, hm+, ugh, wow, yeah, yes, yep, yup, nah, ok(?:ay)?, alright, well, so(?! far), and, but, also, plus, anyway, anyways, however,
  actually, honestly, frankly, basically, personally, unfortunately, fortunately, luckily, sadly, thankfully, apparently, obviously, lol, haha+,
  btw, by the way, fyi, fwiw, tbh, imo, ngl, to be (?:honest|fair|clear), just so you know, just fyi, hi, hey, hello, yo, omg, weirdly, \\w+-wise, (?:unpopular opinion|hot take)(?: but)?, (?:weird|random|funny|odd) but, (?:funnily|oddly|strangely|weirdly) enough, thanks(?= i\\b), sorry(?= i\\b)`);

/** Words that announce a statement and are no part of it. */
export const FRAMES = anyOf(`
  (?:(?:can|could|will|would) you )?(?:please |just )?(?:remember|note|keep in mind|bear in mind|be aware|(?:don't|do not) forget)(?: that|:|,|(?: when| how)?(?= (?:i|my|we|our)\\b)),
  (?:you should know|(?:i )?(?:just )?want(?:ed)? (?:to let you know|you to (?:know|remember))|just letting you know)(?: that|:|,)?,
  (?:did i (?:mention|tell you)|i (?:already )?(?:told you|mentioned)|i (?:should|forgot to) (?:mention|add|say|tell you))(?: that|:|,)?(?= (?:i|my|we|our|the)\\b),
  i(?:'ve| have)? (?:got to|have to|must|gotta) (?:say|admit|confess)(?: that|,)?,
  i(?:'m| am) (?:\\w+ )?(?:happy|glad|proud|pleased|excited|sad|sorry) to (?:say|report|share|announce)(?: that|,)?,
  i(?:'ve| have)? (?:just |recently |also |actually )?(?:reali[sz]ed|noticed|found|discovered|decided|remembered|was (?:just )?thinking)(?: that|,|(?= (?:i|my|we)\\b)),
  (?!do |did |can )[^,]{0,60}?\\b(?:remind|remember|think|reali[sz]|forg[eo]t)\\w*(?: me)?(?: of| about)? (?:just )?how much(?= i (?:\\w+ ){0,2}?(?:like|love|enjoy|dislike|hate|admire|appreciate)),
  i(?:'m| am) (?:finding|reali[sz]ing|noticing)(?: that|(?= i\\b)),
  i (?:just |really |honestly )?(?:think|guess|suppose|find|feel like|admit)(?: that)?(?= (?:i|we)\\b(?!'d)), i'd say(?: that)?,
  (?:it|that|this|which) (?:\\w+ )?(?:reminds me|reminded me|makes me (?:think|reali[sz]e)|made me (?:think|reali[sz]e))(?:,| (?:of |about )?(?:how much|how|that)(?= i\\b)|(?= i\\b)),
  it'?s (?:so )?(?:funny|odd|strange|weird|interesting)(?: how| that| because|,)(?= i\\b),
  (?:the (?:thing|truth|problem|issue|catch) is|(?:it )?turns out)(?: that|,|(?= (?:i|my|we|our)\\b))`);

/** Words that say that an earlier statement was an error. */
export const CORRECTIONS = anyOf(`
  correction, to correct myself, my (?:mistake|bad), i misspoke, i was wrong, (?:that was a )?typo, scratch that, no,? wait, wait,? no, i meant(?: to say)?(?: that)?(?= (?:i|my|our|the)\\b)`);

export const CLOSERS = anyOf(
  "btw, by the way, fyi, lol, haha+, lmao, tbh, though, tho, rn, anyway, you know, honestly, to be honest, thanks, thank you, please, pls, just so you know, i guess",
);

/** Verbs that open a request. */
export const REQUEST_VERBS = wordSet(`
  avoid bear factor fight leave skip add analyze analyse answer ask be book bring build calculate call cancel change check choose clean compare continue convert create debug
  define delete describe do draft draw edit email explain find fix forget format generate get give go help ignore implement improve include
  keep let let's lets list look make move open order pick plan please pls print proofread provide put read recommend refactor remind remove
  rename repeat rephrase replace reply respond review rewrite run say schedule search see send set share show solve sort start stop suggest
  summarize summarise take talk teach tell think translate try turn update use walk write`);

/** What a standing instruction can ask of an assistant. */
export const MANNER_VERBS = anyOf(`
  answer, reply, respond, write, use, give, show, include, add, put, keep, be, speak, talk, call, address, refer, format, explain, ask, cite,
  suggest, recommend, mention, send, start, end, avoid, provide, list, make, assume, check, confirm, book, schedule, run, prefer, round,
  convert, translate, summari[sz]e, remind, tell, sign, apologi[sz]e, commit, push, delete, share, stick, skip, stop, default`);

export const STANDING = anyOf(`
  from now on, from here on(?: out)?, going forward, in (?:the )?future, henceforth, by default, at all times, every time, as a rule`);

const HELP = `help|advice|tips?|ideas?|suggestions?|recommendations?|info|information|guidance|inspiration|resources|examples?|options|questions?|feedback|assistance`;

/** What follows "I" when the speaker is steering the conversation instead of telling a fact. */
export const CONVERSATION = anyOf(`
  wonder(?:ed|ing)?, curious, (?:not |un)(?:\\w+ )?(?:sure|certain), sure, (?:(?:do|did)(?:n'?t| not) )(?:\\w+ )?(?:know(?! [A-Z])|understand|get (?:it|why|how|what)|think|see|mind|care$|remember|follow),
  know (?:what|that|how|it|right|i), know$, agree, disagree, see(?: (?:what|that|how|why|now)|$), understand(?: (?:what|that|how|why|now)|$), mean, bet, guess, suppose, hope(?! to), hoping(?! to),
  wish, doubt, imagine, apologi[sz]e, appreciate (?:the|all|any)(?! \\w+ (?:of|in|by) ), thought, (?:think|feel like|believe)(?! \\w+ing)(?=\\D*$), heard, (?:never |didn'?t |not )?(?:said|say|saying), trying to (?:find some|decide), asked, asking, meant, no (?:idea|clue),
  (?:glad|sorry|grateful|thankful|confused|lost|stuck|kidding|joking|surprised|amazed|struck)(?: (?:to|that|about|by|for|on|i)\\b|$),
  (?:good|fine|ok|okay|great|well|back|here|done|ready|bored|tired|hungry|all set|excited|happy|doing \\w+)(?: (?:now|today|thanks|for (?:now|today|tonight).*))?$,
  (?:needs?|wants?|like|love|use|have|got|seeking|after|open to|(?:looking|hoping) (?:for|to get)) (?:[\\w-]+ ){0,4}?(?:${HELP})\\b(?! (?:from|desk)),
  (?:looking|searching) for(?! an? (?:\\w+ )?(?:job|role|flat|apartment|house|home|roommate|partner)),
  (?:need|want)(?:ed)? (?:an?|some|something|the|more|this|that), (?:want(?:ed)?|need|like|love|trying) to (?:know|ask|see (?:if|whether|what|how|some|an?)|hear|check|understand|figure out|find out|make sure|talk|discuss|say),
  (?:can'?t|cannot) (?:wait|believe|decide|remember|figure), look(?:ing)? forward, (?:excited|eager) to (?:try|see|hear|learn|check|get started|keep), (?:checked|remember|forgot|tried|looked)$,
  (?:confident|proud|accomplished|motivated|inspired|optimistic|hopeful)(?: about| that|$),
  thinking(?: about how| (?:of|about) some(?:thing|where)|$), (?:love|like|loved|liked|appreciate|enjoy) (?:how|the (?:\\w+ )?(?:way|ideas?|sound of(?= th| it)|suggestions?|tips?)),
  (?:need|want|wanted|like) to (?:update|change|switch|add) (?:\\w+ ){0,5}preferences?, (?:updat|chang|switch)(?:ed|ing) my (?:\\w+ ){0,2}(?:tastes?|preferences?), changed my (?:mind|tune), (?:got bored|moved on|always will)$`);

/** Nouns that refer to the conversation or to nothing in particular. */
export const EMPTY_NOUNS = wordSet(`
  thing things stuff something anything everything nothing someone anyone lot lots bit kind sort way ways one ones fan taste tastes
  preference preferences mind fact couple`);

/** Nouns for what the assistant just said. After one of them, "it" no longer means what the user was describing. */
export const REPLY_NOUNS = new RegExp(`^(?:${HELP}|points?|answers?|thanks|explanation|list)$`, "i");

export const TIME_NOUNS = wordSet(`
  time times today tonight tomorrow yesterday morning mornings afternoon evening evenings night nights day days week weeks weekend weekends
  month months year years hour hours minute minutes moment while spring summer autumn fall winter quarter semester season past future
  ${[...WEEKDAYS.keys(), ...MONTHS.keys()].filter((name) => name.length > 3 || name === "may").join(" ")}`);

export const WOMEN = wordSet("wife girlfriend mother mom mum sister daughter aunt niece grandmother grandma fiancée");
export const MEN = wordSet("husband boyfriend father dad brother son uncle nephew grandfather grandpa fiancé");
export const PEOPLE = wordSet(`
  partner spouse friend cousin boss manager colleague coworker neighbor neighbour roommate flatmate doctor dentist therapist teacher
  coach trainer landlord client baby kid child toddler dog cat puppy kitten horse`);

/** What says, without naming it, that the thing just mentioned has stopped pleasing. */
export const WEARING_OFF = anyOf(`
  the (?:novelty|magic|spark|appeal|fun|thrill|shine) (?:has |is )?(?:\\w+ )?(?:wore off|worn off|gone|faded), (?:that|the) phase (?:is|has) (?:\\w+ )?(?:over|passed|ended),
  that ship has sailed, those days are (?:\\w+ )?(?:over|gone|behind me)`);

/** How terse notes begin when they leave out "I". */
export const UNSAID_I = anyOf(`
  (?:moved|switched|relocated|upgraded) (?:back )?(?:to|from)(?! (?:\\d|\\w+day\\b|tomorrow|next)),
  (?:ran|swam|walked|cycled|spent|paid) \\W?\\d[\\w.]*, had (?:lunch|dinner|breakfast|coffee) with, got back from, (?:started|stopped|quit|joined|bought|sold|adopted) (?!(?:by|at|on|in|out)\\b)\\w+,
  got (?:an?|married|engaged|divorced|promoted|diagnosed), had (?:an? |my )?(?:\\w+ )?(?:surgery|operation|baby|accident), gave up, signed up, graduated, turned \\d+, live in, work (?:at|as)`);
export const UNSAID_I_AM = anyOf(
  "allergic to, not (?:really )?(?:into|a (?:big |huge )?fan of), based in, living in, (?:trying|aiming|shooting) (?:to|for), hoping to, going to try, (?:(?:kind of|kinda|so|totally|getting) )?(?:burn(?:ed|t) out on|(?:sick|tired|bored) of|fed up with), planning (?:an?|to), (?:flying|moving|travell?ing) to, working (?:at|as), originally from, (?:vegan|vegetarian|diabetic|pregnant|retired)$, \\d+ years old",
);
