// Remarks on everyday things, figures and times are for the general reader, which knows how they change.
import type { NamedLink } from "./grammar.js";
import { isTime } from "./value-kinds.js";

/** "Oslo with Tom", "Cork in 1990", "Acme for now" and "nurse at Acme". */
const RUNS_ON = [/ with /, / (?:in|on|from|for|at) \d/, / for \p{Ll}/u, /^[\p{Ll} ]+ (?:at|for|in) \p{Lu}/u];

const hasArticle = (name: string): boolean => /^(?:[Tt]he|[Aa]n?) /.test(name);

/** "The cluster" or "the API gateway". */
function isCommonNoun(name: string): boolean {
  const [, second = "", ...rest] = name.split(" ");
  return hasArticle(name) && (rest.length > 0 ? rest : [second]).every((word) => /^\p{Ll}+$/u.test(word));
}

function isProper(name: string): boolean {
  const words = name.split(" ").slice(hasArticle(name) ? 1 : 0);
  return [words[0], words.at(-1)].every((word) => /[\p{Lu}\p{Lo}]/u.test(word ?? "")) && !isTime(name);
}

/** "Ann runs Linux" and "the cluster runs Postgres 17" name no leader. */
function runsProgram({ subject, value, meaning }: NamedLink): boolean {
  const isFullName = isProper(value) && !hasArticle(value) && (value.includes(" ") || meaning.key !== "leader");
  return meaning.concept?.id === "leader" && (/\d$/.test(subject) || !isFullName);
}

export function statesLink(link: NamedLink): boolean {
  const { subject, value, meaning } = link;
  const { concept } = meaning;
  // A thing can have a title, with any words in it.
  const isTitle = concept?.kind === "thing" && concept.event && isProper(value);
  if (!isTitle && RUNS_ON.some((pattern) => pattern.test(value))) return false;
  const isList = value.includes(",") || value.includes(" and ");
  if (concept?.kind === "language" && isList) return false;
  if (!concept || (concept.id === "location" && !meaning.kind)) {
    return /\p{Lu}/u.test(subject) && !isCommonNoun(subject) && isProper(value);
  }
  const isFigure = !/\p{L}/u.test(value) || isTime(value);
  const takesFigure = concept.kind === "time" || concept.kind === "number";
  if (concept.event)
    return (!isFigure || takesFigure || concept.kind === "thing") && (!isCommonNoun(value) || isProper(subject));
  return !isFigure && !takesFigure && !runsProgram(link) && !isCommonNoun(subject) && !isCommonNoun(value);
}
