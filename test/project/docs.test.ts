import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { ROOT } from "./repository.ts";

const pages = execFileSync("git", ["ls-files", "*.md", ":!api", ":!.changeset"], { cwd: ROOT, encoding: "utf8" })
  .trim()
  .split("\n");
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => read(page).replace(/^```[\s\S]*?^```/gm, "");

it("compiles every TypeScript block against the built packages", () => {
  const folder = join(import.meta.dirname, ".snippets");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let blocks = 0;
  for (const page of pages) {
    const text = read(page);
    for (const { 1: code, index } of text.matchAll(/^```(?:ts|typescript)\n([\s\S]*?)^```/gm)) {
      // Padded, so that an error names the page's own line.
      const padding = "\n".repeat(text.slice(0, index).split("\n").length);
      writeFileSync(join(folder, `${page.replaceAll("/", "_")}.${blocks++}.ts`), `${padding}${code}export {};\n`);
    }
  }
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: "../../../tsconfig.base.json" }));
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [compiler, "-p", folder], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
  expect(blocks).toBeGreaterThan(20);
});

it("links only to files and headings that exist", () => {
  const anchorsOf = (page) =>
    [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w\- ]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("explains every error code", () => {
  const codes = [...read("packages/core/src/memory/errors.ts").matchAll(/^ {2}\| "(\w+)"/gm)].map(([, code]) => code);
  const explained = [...read("docs/errors.md").matchAll(/^\| `(\w+)`/gm)].map(([, code]) => code);
  expect(explained.sort()).toEqual(codes.sort());
});
