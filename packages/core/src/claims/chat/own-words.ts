import { anyOf } from "../phrases.js";

/** Marks where something set apart by the user, such as a code block, was cut out. */
const CUT = "\uF8FF";

const OPENING = /```|~~~|"""|<(memory|code|pre|blockquote|quote|document|context|system|email|text)(?=[\s>])/gi;
const QUOTED_LINE = /^(?:\s*>| {4}(?![-*•] )|\t)/;
const CODE_LINE =
  /^\s*(?:\/\/|\/\*|#[!\w]|# |\$ |--\s|at \S+ \(|\[?\d{4}-\d\d-\d\d[T ]\d|(?:import|export|const|let|var|def|return|function|class) \S+ ?(?:[=({:]|from )|(?:SELECT|INSERT|UPDATE|ERROR|WARN|INFO|DEBUG)\b|\w*(?:Error|Exception|error|warning|fatal):)|[{}]\s*$|\);\s*$|=>|===?| = /;
const OTHER_SPEAKER =
  /^\s*(?:assistant|ai|bot|system|agent|customer|tool|human|user|from|subject|to|cc): |^\s*(?:dear \w+|-{3,} ?(?:forwarded|original))/i;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;

const TEXT_WORK = anyOf(`
  translate, proofread, rewrite, rephrase, paraphrase, summari[sz]e, correct, edit, polish, shorten, improve, fix, check, review, classify,
  analy[sz]e, continue, complete, repeat, say, reply to, respond to, make`);
const TEXTS = anyOf(`
  e-?mail, message, text, letter, note from, review, post, tweet, article, essay, story, poem, lyrics, paragraph, sentence, passage, quote, draft,
  transcript, logs?, error, output, ticket, comment, example, sample, template, script, prompt`);
/** After one of these, the words are someone else's, or are material to work on. */
const HANDS_OVER_TEXT = new RegExp(
  `\\b(?:${TEXT_WORK}|${TEXTS}|wrote|writes|said|says|sent|reads)\\b[^.!?:]{0,60}[?]?:(?=\\s|$)|` +
    `\\b(?:translate|proofread|rewrite|rephrase|paraphrase|summari[sz]e) (?:this|these|the following)\\b[^.!?]{0,60}[.!?]?|` +
    `\\b${TEXT_WORK} (?:this|the following) ${TEXTS}\\b[^.!?]{0,60}[.!?]?`,
  "i",
);
/** After one of these, "I" is a character. */
const OPENS_FICTION = new RegExp(
  `(?:^|(?<=[.!?,:] ))(?:(?:ok|okay|now|so|just|please) )?${anyOf(`
    pretend, imagine(?! my), suppose, supposing, assume, assuming, hypothetically, (?:let'?s|let us) (?:say|pretend|imagine|assume|suppose|play|role-?play),
    say (?:that )?(?=i), role-?play, act as, you(?: are|'re) (?:now )?(?:an?|my) (?!(?:\\w+ )?(?:lifesaver|star|genius|legend|help|hero|assistant)\\b), you play, my (?:character|persona|protagonist) is,
    in (?:this|my|our|the) (?:story|novel|game|scenario|campaign|role-?play|dream), for the sake of argument, what if`)}\\b|\\b(?:let'?s|can we|want to) (?:do an? )?role-?play`,
  "i",
);

/** The lines of a turn in which the user speaks as themselves: no code, pasted text, recalled memories or fiction. */
export function ownLines(content: string): string[] {
  const lines = withoutBlocks(content.replace(/[\uE000-\uF8FF]/g, "").trimStart())
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => (QUOTED_LINE.test(line) ? CUT : line.replace(/\s+/g, " ").trim()))
    .filter((line) => line !== "");
  const own: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (OTHER_SPEAKER.test(line)) break;
    if (line === CUT || CODE_LINE.test(line)) continue;
    const end = endOfOwnWords(line, lines[index + 1]);
    own.push(line.slice(0, end).replace(BULLET, ""));
    if (end !== undefined) break;
  }
  return own;
}

function endOfOwnWords(line: string, nextLine: string | undefined): number | undefined {
  const fiction = OPENS_FICTION.exec(line)?.index;
  const handover = HANDS_OVER_TEXT.exec(line);
  if (!handover) return fiction;
  const end = handover.index + handover[0].length;
  const after = line.slice(end).trim();
  // Text that is fenced or quoted has an end of its own, and the user speaks again after it.
  const isSetApart = after === "" ? nextLine === CUT : after.startsWith('"');
  const isAboutSelf =
    /\b(?:my|our) [\w-]+(?: \w+)?(?: is)?:$/i.test(line.slice(Math.max(0, end - 40), end)) && /^\S+$/.test(after);
  return isSetApart || isAboutSelf ? fiction : Math.min(end, fiction ?? end);
}

/** Cuts out fenced and tagged blocks. One that is never closed runs to the end. */
function withoutBlocks(text: string): string {
  let kept = "";
  let from = 0;
  for (const opening of text.matchAll(OPENING)) {
    if (opening.index < from) continue;
    const closing = new RegExp(opening[1] ? `</${opening[1]}\\s{0,9}>` : opening[0], "gi");
    closing.lastIndex = opening.index + opening[0].length;
    kept += `${text.slice(from, opening.index)}\n${CUT}\n`;
    from = closing.test(text) ? closing.lastIndex : text.length;
  }
  return kept + text.slice(from);
}
