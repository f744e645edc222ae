import { LIMITS, MnemosError, TIERS } from "@mnemos/core";
import { type Command, InvalidArgumentError, Option } from "commander";

export interface GlobalOptions {
  user?: string;
  db?: string;
  config?: string;
  workspace?: string;
  json?: boolean;
}

export function mistake(message: string): MnemosError {
  return new MnemosError({ code: "INVALID_INPUT", message });
}

export function requireUser(command: Command): string {
  const { user } = command.optsWithGlobals<GlobalOptions>();
  if (user === undefined) throw mistake(`${command.name()} needs to know whose memory it is. Add --user <id>.`);
  return user;
}

/** For a command that would otherwise ignore `--user` and act on everyone. */
export function refuseUser(command: Command, reason: string): void {
  if (command.optsWithGlobals<GlobalOptions>().user !== undefined) throw mistake(`${reason}. Leave --user out.`);
}

export function integer(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function fraction(value: string): number {
  if (value.trim() !== "" && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export const limitOption = (): Option =>
  new Option("-n, --limit <number>", "the most to show").argParser(integer(1, LIMITS.results));
export const tierOption = (description: string): Option => new Option("--tier <tier>", description).choices(TIERS);
export const agentOption = (name: string): Option => new Option("--agent <id>", "the agent to write as").default(name);
export const trustOption = (): Option =>
  new Option("--trust <0-1>", "how far the agent is trusted (default: 0.5)").argParser(fraction);
export const cardinalityOption = (): Option =>
  new Option("--cardinality <kind>", "whether an attribute holds one value or several").choices(["one", "many"]);

/**
 * The parser would take `--user $UNSET --json` for a user called "--json", and the last of two users without a word.
 * Applies to the command and all below it.
 */
export function refuseSlips(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    const refuse = (slip: string): never => command.error(`error: option '${option.flags}' ${slip}`);
    // An alias may fix the store or the configuration, for a later flag to override.
    const takesOne = option.parseArg !== repeatable && option.envVar === undefined;
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (value.trim() === "") refuse("is empty");
      if (/^--[a-z-]+$/.test(value) && !process.argv.includes(`${option.long}=${value}`)) {
        refuse(`is followed by ${value} instead of its value`);
      }
      if (takesOne && (earlier ?? value) !== value) refuse("is given twice, and takes one value");
      earlier = value;
    });
  }
  command.commands.forEach(refuseSlips);
}
