import { wordSet } from "../text/word-lists.js";

/** What stands in place of a credential. */
export const REDACTED = "[redacted]";

// Every pattern starts at a fixed prefix or a word's edge and bounds what it may retry, so a scan is linear.

/** A key pasted without its closing line is redacted as far as its body goes. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:(?:(?!-----)[\s\S])*-----END [A-Z0-9 ]{1,50}-----|(?:(?:\s|\\n){1,8}[A-Za-z0-9+/=]{16,})+)/;

/** Formats that their issuers made recognisable on purpose. */
const ISSUED_TOKENS = [
  /sk-(?=[\w-]{0,60}\d)(?:[a-z0-9]{2,10}-){0,3}(?=[\w-]{0,100}?[A-Za-z0-9]{16})[\w-]{20,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  /whsec_[A-Za-z0-9+/=]{24,}/,
  /gh[pousr]_[A-Za-z0-9]{30,}/,
  /github_pat_\w{30,}/,
  /glpat-[\w-]{20,}/,
  /xox[abeprs]-\d[A-Za-z0-9-]{10,}/,
  /xapp-\d-[A-Za-z0-9-]{10,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])/,
  /AIza[\w-]{35}/,
  /ya29\.[\w-]{20,}/,
  /GOCSPX-[\w-]{20,}/,
  /(?:npm|hf|gsk|r8)_[A-Za-z0-9]{30,}/,
  /pypi-AgE[\w-]{30,}/,
  /dckr_pat_[\w-]{20,}/,
  /(?:do[opr]_v1|shp(?:at|ss|ca))_[a-f0-9]{32,}/,
  /SG\.[\w-]{16,32}\.[\w-]{30,}/,
  /eyJ[\w-]{8,4096}\.eyJ[\w-]{8,16384}\.[\w-]*/,
  /https:\/\/hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{20,}/,
];

const SECRET_TOKEN = new RegExp(
  `${PRIVATE_KEY.source}|(?<![\\w-])(?:${ISSUED_TOKENS.map((format) => format.source).join("|")})`,
  "g",
);

const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@[\w[])/g;
const AUTHORIZATION =
  /\b((?:Bearer|Authorization:\s{0,3}(?:Basic|Token))\s{1,3})(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{12,}/gi;
const CARD_NUMBER = /(?<![\w.+-])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?![\w]|[.-]\d)/g;
const SOCIAL_SECURITY = /\b((?:ssn|social security(?: number| no\.?)?)\b[^\d\n]{0,12})\d{3}[ -]?\d{2}[ -]?\d{4}\b/gi;
const RECOVERY_PHRASE =
  /\b((?:(?:seed|recovery|mnemonic) (?:phrase|words)|pass ?phrase)(?: is:?| are:?|:) {1,3})(?!(?:in|on|at|the|a|not|too|stored|kept|written|saved)\b)(?:[a-z]{2,12},? ){3,23}[a-z]{2,12}/gi;

const SECRET_NAME =
  "pass(?:word|wd|code|phrase)|(?<![a-z])(?:pwd?|pin(?: code| number)?|cv[vc]2?|otp)|(?:security|verification|recovery|backup|2fa|door|alarm|access) code|" +
  "(?:api|access|secret|private|licen[cs]e|encryption|signing|account)[ _-]?key|secret|token|credentials?|passwort|contraseña|mot de passe|senha";
const OWNER = "(?: (?:for|to|of|on|at)(?: [\\w.@'’-]{1,40}){1,4}?)?";
const LINK =
  "[\"']? {0,3}(?::=|=>|[:=]) {0,3}|(?:['’]s| is| was| are| ist| es| est| (?:has been |was |is )?(?:changed|set|reset|updated) to| to)(?: now| still| just| actually)?:? {1,3}";
const LONGEST_VALUE = 200;
const SPAN = `{1,${LONGEST_VALUE}}`;
const VALUE = `"[^"\\n]${SPAN}"|'[^'\\n]${SPAN}'|\`[^\`\\n]${SPAN}\`|“[^”\\n]${SPAN}”|\\S${SPAN}`;
const NAMED_SECRET = new RegExp(`(${SECRET_NAME})(?:${OWNER}(${LINK})| )(?=(${VALUE}))`, "gi");

/** What people say of a password other than what it is. */
const DESCRIPTIONS = wordSet(`
  the our your his her their its this that for from with under not never too very quite pretty also always still just now only about all
  what where one same different wrong right correct incorrect invalid valid weak strong long short old new bad good fine okay safe secure
  insecure easy hard simple complex blank empty null none true false string str text optional mandatory private lost gone stolen forgotten
  broken hidden written kept sent set reset due case something somewhere unknown unique random visible less more longer shorter expired
  locked saved stored changed updated required needed hashed encrypted compromised leaked rejected accepted shared used generated protected
  missing working failing expiring being getting really probably definitely usually currently actually apparently already`);

/** Whether the text holds a key or token in a format that nothing else has. */
export function holdsSecretToken(text: string): boolean {
  return text.search(SECRET_TOKEN) !== -1;
}

/** Puts `[redacted]` in place of whatever looks like a credential, and changes nothing else. */
export function redactCredentials(text: string): string {
  const withoutFormats = text
    .replace(SECRET_TOKEN, REDACTED)
    .replace(URL_PASSWORD, `$1${REDACTED}`)
    .replace(AUTHORIZATION, `$1${REDACTED}`)
    .replace(SOCIAL_SECURITY, `$1${REDACTED}`)
    .replace(RECOVERY_PHRASE, `$1${REDACTED}`)
    .replace(CARD_NUMBER, (digits) => (passesLuhn(digits) ? REDACTED : digits));
  return redactNamedSecrets(withoutFormats);
}

function redactNamedSecrets(text: string): string {
  let result = "";
  let copied = 0;
  for (const match of text.matchAll(NAMED_SECRET)) {
    const [lead, name = "", link = " ", written = ""] = match;
    const start = match.index + lead.length;
    const value = withoutClosingPunctuation(written);
    if (start < copied || !isSecretValue(name, link, value)) continue;
    result += text.slice(copied, start) + REDACTED;
    copied = written.length < LONGEST_VALUE ? start + value.length : endOfWord(text, start);
  }
  return result + text.slice(copied);
}

function endOfWord(text: string, from: number): number {
  const space = /\s/g;
  space.lastIndex = from;
  return space.exec(text)?.index ?? text.length;
}

function withoutClosingPunctuation(value: string): string {
  return /[.,;?)]$/.test(value) ? value.slice(0, -1) : value;
}

function isSecretValue(name: string, link: string, value: string): boolean {
  if (
    value.length < 3 ||
    value.includes(REDACTED) ||
    /^["'`]?(?:[$<{]\W?[A-Za-z_]+[>}]|\$[A-Z_]+$|process\.env|os\.environ|https?:)/.test(value)
  ) {
    return false;
  }
  const isQuoted = /^["'`“]/.test(value);
  if (/^(?:pin|cv|otp)|\scode$/i.test(name)) return /^\W?(?=[\w-]*\d)[\w-]{3,24}\W?$/.test(value);
  const isMixed = /\p{L}/u.test(value) && /[\d!@#$%^&*+]./.test(`${value.replace(/!$/, "")} `);
  if (/key|secret|token|credential/i.test(name)) {
    return value.length >= 8 && (isMixed || (/[:=]/.test(link) && (isQuoted || value.length >= 16)));
  }
  if (link === " " || link.startsWith(" to")) return isQuoted || (isMixed && value.length >= 6);
  return isQuoted || isMixed || !DESCRIPTIONS.has(value.replace(/!$/, "").toLowerCase());
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce((total, digit, place) => {
    const weighted = place % 2 === 1 ? digit * 2 : digit;
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}
