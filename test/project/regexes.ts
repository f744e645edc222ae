// Finds every regular expression of the packages: the literals in their source, and the others as they are constructed.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { vi } from "vitest";
import { ROOT } from "./repository.ts";

export interface Found {
  file: string;
  source: string;
  flags: string;
}

const FILES = globSync("packages/*/{src,page}/**/*.{ts,tsx}", { cwd: ROOT })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => !/\.test(-util)?\.tsx?$/.test(file));

function survey(): { literals: Found[]; sites: string[] } {
  const literals: Found[] = [];
  const sites: string[] = [];
  for (const file of FILES) {
    const tree = ts.createSourceFile(file, readFileSync(join(ROOT, file), "utf8"), ts.ScriptTarget.Latest);
    const visit = (node: ts.Node): void => {
      if (ts.isRegularExpressionLiteral(node)) {
        const end = node.text.lastIndexOf("/");
        literals.push({ file, source: node.text.slice(1, end), flags: node.text.slice(end + 1) });
      } else if (
        (ts.isNewExpression(node) || ts.isCallExpression(node)) &&
        node.expression.getText(tree) === "RegExp"
      ) {
        sites.push(`${file}:${tree.getLineAndCharacterOfPosition(node.getStart(tree)).line + 1}`);
      }
      ts.forEachChild(node, visit);
    };
    visit(tree);
  }
  return { literals, sites };
}

/** `exercise` runs the code that constructs one only when called. `unreached` lists the places that never ran. */
export async function findRegexes(exercise: () => Promise<void>): Promise<{ regexes: Found[]; unreached: string[] }> {
  const { literals, sites } = survey();
  const built: Found[] = [];
  const unreached = new Set(sites);
  const record = (regex: RegExp): RegExp => {
    const caller = new Error().stack?.split("\n")[3]?.replaceAll("\\", "/") ?? "";
    const site = sites.find((each) => caller.includes(`/${each}:`));
    if (site === undefined) return regex;
    unreached.delete(site);
    built.push({ file: site.slice(0, site.indexOf(":")), source: regex.source, flags: regex.flags });
    return regex;
  };
  const watched = new Proxy(RegExp, {
    construct: (target, values) => record(Reflect.construct(target, values)),
    apply: (target, _, values) => record(Reflect.construct(target, values)),
  });
  vi.stubGlobal("RegExp", watched);
  try {
    for (const site of sites) await import(join(ROOT, site.slice(0, site.indexOf(":"))));
    await exercise();
  } finally {
    vi.unstubAllGlobals();
  }
  // A part is judged within its whole, whose anchors it relies on.
  const isPart = ({ file, source }: Found): boolean =>
    readFileSync(join(ROOT, file), "utf8").includes(".source") &&
    built.some((whole) => whole.file === file && whole.source.includes(source));
  const all = [...built, ...literals.filter((literal) => !isPart(literal))];
  const distinct = new Map(all.map((found) => [JSON.stringify(found), found]));
  return { regexes: [...distinct.values()], unreached: [...unreached] };
}
