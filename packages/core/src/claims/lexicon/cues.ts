// Wording that tells how a clause is meant. Each pattern runs over the clause's words, lower case and expanded.
import { anyOf } from "./table.js";

/** Says that something takes the place of what went before. */
export const REPLACEMENT = anyOf(`
  instead, rather than, in place of, from now on, from here on, from today, going forward, moving forward, henceforth
  no longer, anymore, any more, any longer, no more, after all
  change of plans?, changed? (?:my|our|their|his|her) minds?, scratch that, on second thoughts?, effective, as of, final answer
  nevermind, never mind, make (?:that|it) (?=\\S)\\S+, come (?:a)?round to`);

/** Says that things are as they were before the last change. */
export const RETURN = anyOf(`
  (?:is|am|are|'s|be|been|go|going|goes|went|gone|switch\\w*|chang\\w+|mov\\w+|revert\\w*|roll\\w*|dropp?\\w*) (?:now |finally |right )?back(?! from)
  ^back (?:to|on|at|in|with|up|down), back (?:up|down) to, ^\\w+ed (?:the|my|our) (?:\\S+ ){1,3}back to, (?:like|as) before, again, once more, once again, restored, reverted, reinstated`);

/** Says that this is how things stand now, which hints that they stood otherwise. */
export const NOVELTY = anyOf(`
  (?<!(?:weeks?|months?|years?|days?|while|time|ages) )now, nowadays, these days, currently, finally, at last, newly, ^actually, ^update
  officially, turns out, turned out, for good, permanently, (?:^|my |our |the |their |his |her |'s )new`);

/** Says only that something is recent. Most recent things change nothing. */
export const RECENCY = anyOf("just, recently, lately, already, new, actually, at the moment, ever since");

export const ADDITION = anyOf(`
  also, too$, as well, another, additionally, in addition, on top of, alongside, along with, on the side, one of, among
  (?:a|an) (?:second|third|fourth|extra|additional|spare|backup), added, adding, both, sometimes, occasionally, as a hobby
  (?:a|an) (?:volunteer|amateur|trained|licensed|published|qualified|certified|keen|avid|aspiring), in (?:my|his|her|their) (?:spare|free) time`);

/** Says that what was said before never held. */
export const CORRECTION = anyOf(`
  correction, amend (?:your|the) records?, typo, i meant, misspoke, mistyped, misread, misremembered, miscounted, my mistake, my bad, by mistake, in error
  (?:was|were|got (?:it|that|this)) (?:wrong|incorrect|mistaken|a mistake|an error|a joke|joking|kidding|a lie|not true|false)
  i lied, oops, mixed (?:\\S+ )?up, swapped (?:two|the) (?:digits|numbers), ruled out, misdiagnos\\w+, corrected
  (?:ignore|disregard|forget) (?:what|that|my (?:earlier|last|previous)), false alarm, never actually, take (?:that|it) back`);

/** Opens a retraction; what is retracted follows. */
export const RETRACTION =
  /^(?:please )?(?:(?:ignore|disregard|forget|scratch|scrap|i take back|i retract) (?:what|everything|anything) (?:i|we) (?:said|told you|wrote|mentioned)(?: earlier| before)? (?:about|regarding|on)|(?:ignore|disregard|forget) (?:that )?i (?:said|told you|mentioned)(?: that)?|(?:ignore|disregard|forget) (?:my|the|that) (?:earlier |last |previous )?(?:note|message|comment|remark|bit|part|thing|claim) (?:about|on|that|saying)|(?:i|user) (?:was|were) (?:wrong|mistaken|joking|kidding) about|it is not true that|forget (?:about|that)|(?:nevermind|never mind|disregard|scratch|scrap|forget)(?= the| my))(?= )/;

export const HYPOTHESIS = anyOf(`
  if, unless, whether, suppose, supposing, imagine, imagining, assuming, assume, pretend, hypothetically, in theory, in case, let us say, what if
  maybe, perhaps, possibly, probably, potentially, likely, unlikely, ideally, hopefully, supposedly, allegedly, reportedly, tentatively, provisionally
  might, could(?! not), would(?! (?:like|prefer|rather|not like)), may (?:be|have|need|not|get|go|move|switch|take|want|end|well|also)
  (?:think|thinks|thinking|thought|talking|talked|talks|dream|dreams|dreaming|dreamt|dreamed|joked|(?<!(?:was|were) )joking|fantasi[sz]\\w+) (?:about|of)
  consider, considers, considering, considered(?= \\w+ing), contemplat\\w+, evaluating, exploring, weighing, debating, wondering, wonders?, mulling, pondering, eyeing
  (?:toying|flirting|playing) with, looking (?:into|at), leaning, tempted, wish, wishes, wished, hope, hopes, hoping, propos(?:es|ed|ing)(?! to (?:me|her|him)), proposal to, suggest\\w*, recommends?
  threaten\\w*, rumou?r\\w*, not sure, unsure, undecided, someday, some day, one day, (?:is|was) (?:an option|a possibility|a maybe), up for discussion
  (?:talk|chance|possibility|idea|risk) (?:of|that|to), floated, floating, on the table, (?:applied|applying|interviewing|interviewed) (?:for|to|at|with), (?:almost|nearly) \\w+ed
  (?:asked|asks|asking|inquired|enquired) about, curious about, (?:quotes?|estimates?) for, trial+ing, trying out, piloting, experimenting, shopping (?:for|around), open to \\w+ing`);

export const INTENTION = anyOf(`
  (?:plan|plans|planning|planned|meaning|intend|intends|intending|aim|aims|aiming|about|expect|expects|expected|expecting|preparing|looking|trying|tries|supposed|meant|promised|offered|agreed|keen|slated|like|love)(?<!(?<!would )(?:like|love)) to (?!the |a |an |my |\\d)\\w+
  planning (?:on|a|an), (?:want|wants|wanted) (?:us |me )?to (?!be (?:called|addressed|contacted|reached|notified|reminded|emailed|referred)|receive)\\w+
  (?:plan|idea|intention|dream|ambition|goal|aim) (?:is|was) to, saving (?:up|for|to), on the roadmap, eventually, soon, in (?:the )?future(?! \\w*s$), at some point, down the (?:line|road), bucket list`);

/** Places a clause in a time that is over, whatever its tense. */
export const BYGONE = anyOf(`
  (?<!(?:is|are|am|be|been|was|were|get|got|getting|not|being) )used to, did not use to, formerly, (?<!(?:as|like|than) (?:\\w+ )?)(?:previously|originally)(?! from), historically, back then, back in the day
  in the past(?! (?:few|\\d|two|three|week|month|year)), at the time, in those days, long ago, growing up, grew up, in the (?:early|old) days, (?:years?|decades?) (?:ago|back)`);

/** Does so only beside a past tense. */
export const EARLIER_LIFE = anyOf(`
  as an? (?:kid|child|boy|girl|teen|teenager|baby|toddler|student|youngster|undergrad\\w*|young \\w+), when (?:i|we|he|she|they|user) (?:was|were|\\w+ed)
  (?:in|at|during|after|for|since) (?:high school|school|college|university|uni|grad school|childhood|the war|the pandemic|lockdown), after graduat\\w+
  in (?:my|his|her|their) (?:youth|childhood|teens|twenties|thirties|forties|\\d0s), at (?:the )?age, aged \\d+, in the (?:\\d+s|\\w+ties), back (?:in (?:\\d{4})|when), once(?! more| again), (?:my|our|his|her|their|the) (?:old|previous|former), initially, at first, until, before, last year, briefly, for a while`);
