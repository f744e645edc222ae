// A program written against a release must keep working. If a report here changes, make sure that the change only
// adds, then record it with `vitest run -u test/project/public-api`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, it, onTestFinished } from "vitest";
import { manifestOf, PACKAGES, ROOT } from "./repository.ts";

const entryPoints = PACKAGES.flatMap((folder) =>
  Object.entries(manifestOf(`packages/${folder}`).exports ?? {})
    .filter(([subpath]) => subpath !== "./package.json")
    .map(([subpath, { import: esm }]) => ({
      name: subpath === "." ? folder : `${folder}-${basename(subpath)}`,
      projectFolder: join(ROOT, "packages", folder),
      types: join(ROOT, "packages", folder, esm.types),
    })),
);

it.each(entryPoints)("keeps the declarations of $name", async ({ name, projectFolder, types }) => {
  const scratch = mkdtempSync(join(tmpdir(), "mnemos-api-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const compilerOptions = { module: "nodenext", target: "es2022", types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  // Its remarks on doc comments are no part of the API.
  const report = readFileSync(join(scratch, `${name}.api.md`), "utf8").replace(
    /^ *\/\/ (@public|\(undocumented\)).*\n/gm,
    "",
  );
  await expect(report).toMatchFileSnapshot(join(ROOT, "api", `${name}.api.md`));
});

it("keeps the HTTP routes", async () => {
  const [{ MemoryHub }, { createApp }] = [await import("@mnemos/core"), await import("@mnemos/server")];
  const app = createApp({ hub: new MemoryHub({ path: ":memory:" }), authenticate: () => undefined });
  const { info: _version, ...document } = await (await app.fetch(new Request("http://localhost/openapi.json"))).json();
  await expect(`${JSON.stringify(document, null, 1)}\n`).toMatchFileSnapshot(join(ROOT, "api", "openapi.json"));
});

it("keeps the commands and their flags", async () => {
  const help = (...args) =>
    execFileSync(process.execPath, [join(ROOT, "packages/cli/bin/mnemos.js"), ...args, "--help"], { encoding: "utf8" });
  const overview = help();
  const commands = [...overview.matchAll(/^ {2}([a-z][a-z-]*) /gm)].map(([, name]) => name);
  expect(commands).toContain("remember");
  const pages = [overview, ...commands.filter((name) => !["help", "mnemos"].includes(name)).map((name) => help(name))];
  await expect(pages.join("\n")).toMatchFileSnapshot(join(ROOT, "api", "cli.txt"));
});
