// What the form of a turn sets apart from the user's own words: fences, tags, quoted lines and a gateway's prefixes.

const BLOCK_OPENING = /```|~~~|"""|<([a-z][\w-]{0,40})(?=[\s>])/gi;
/** With no end, these run to the end of the turn. Any other lone tag is just a word in brackets. */
const ENCLOSING_TAG = /^(?:memory|code|pre|blockquote|quote|document|context|system|email|text)$/i;
/** An application may wrap the user's own words in one of these. */
const OWN_TAG = /^(?:user|human|(?:user[-_]?|human[-_]?)?(?:message|query|input|request))$/i;
/** These only dress the words between them. */
const INLINE_TAG = /<\/?(?:b|i|u|em|strong|mark|span|p|br)>/gi;
const CLOSING_TAG = /<\/[a-z][\w-]{0,40}/g;
/** "System:" may as well head the user's own setup, so it ends no more than its line. */
const QUOTED_LINE = /^[ \t]{0,8}(?:>|system: ).*$/gim;
const OTHER_SPEAKER = /^[ \t]{0,8}(?:assistant|ai|bot|agent|tool|from|subject|cc): /im;
const TIMESTAMP = String.raw`\[[^\]\n]{0,60}?\d{1,4}[:/-]\d\d[^\]\n]{0,40}\]`;
/** Before a word such as "lives", "is" or "moved", a handle is the sentence's subject. */
const HANDLE = String.raw`@[\w.-]{1,40}(?=[\s,:])(?! [a-z]{1,20}(?:s|ed)\b)`;
const MENTION = String.raw`<[@!#][^>\s]{1,60}>|${HANDLE}`;
const GATEWAY_PREFIX = new RegExp(String.raw`^(?:\s{0,4}(?:${TIMESTAMP}|${MENTION})[,:]?){1,4}`);

export interface OwnWords {
  /** As long as the turn, with spaces in place of what is set apart, so that offsets carry over. */
  text: string;
  /** Some of the turn is pasted or quoted. */
  holdsOthers: boolean;
}

const blank = (text: string): string => " ".repeat(text.length);

function withoutBlocks(text: string): string {
  const lower = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const closings = new Set(lower.match(CLOSING_TAG));
  let kept = "";
  for (const { 0: opening, 1: tag, index } of text.matchAll(BLOCK_OPENING)) {
    const closing = tag ? `</${tag.toLowerCase()}` : opening;
    const isLoneWord = tag !== undefined && !closings.has(closing) && !ENCLOSING_TAG.test(tag);
    if (index < kept.length || isLoneWord || (tag && OWN_TAG.test(tag))) continue;
    const closedAt = lower.indexOf(closing, index + opening.length);
    if (closedAt === -1 && tag && !ENCLOSING_TAG.test(tag)) {
      closings.delete(closing);
      continue;
    }
    const end = closedAt === -1 ? text.length : closedAt + closing.length + (tag ? 1 : 0);
    kept += `${text.slice(kept.length, index)}${blank(text.slice(index + 1, end))}\n`;
  }
  return kept + text.slice(kept.length);
}

export function ownWords(turn: string): OwnWords {
  const spoken = turn.replace(GATEWAY_PREFIX, blank).replace(INLINE_TAG, blank);
  const unquoted = withoutBlocks(spoken).replace(QUOTED_LINE, blank);
  const end = OTHER_SPEAKER.exec(unquoted)?.index ?? unquoted.length;
  const text = unquoted.slice(0, end) + blank(unquoted.slice(end));
  return { text, holdsOthers: text !== spoken };
}
