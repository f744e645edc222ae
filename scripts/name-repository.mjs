// @ts-check
// Gives each package the fields that npm's provenance needs, for the repository at the given address.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const [address] = process.argv.slice(2);
if (!address || !URL.canParse(address)) throw new Error("Give the repository's address, as https://HOST/OWNER/NAME.");

for (const name of readdirSync(new URL("../packages", import.meta.url))) {
  const directory = `packages/${name}`;
  const file = new URL(`../${directory}/package.json`, import.meta.url);
  if (!existsSync(file)) continue;
  const manifest = {
    ...JSON.parse(readFileSync(file, "utf8")),
    repository: { type: "git", url: `git+${address}.git`, directory },
    homepage: `${address}#readme`,
    bugs: `${address}/issues`,
    publishConfig: { access: "public", provenance: true },
  };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
