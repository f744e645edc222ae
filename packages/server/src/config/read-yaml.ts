import { readFile } from "node:fs/promises";
import { MnemosError } from "@mnemos/core";
import { LineCounter, parseDocument, visit } from "yaml";

function refuse(message: string): never {
  throw new MnemosError({ code: "INVALID_CONFIG", message });
}

/** The file's data, with each value of the form `${NAME}` taken from the environment. */
export async function readYaml(file: string): Promise<unknown> {
  const source = await readFile(file, "utf8").catch(({ code, message }: NodeJS.ErrnoException) =>
    refuse(code === "ENOENT" ? "there is no such file. Check the path." : `it cannot be read (${message}).`),
  );
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [fault] = [...document.errors, ...document.warnings];
  // The parser's own messages can quote the source, where a key may stand.
  if (fault)
    refuse(`line ${lineAt(fault.pos[0])} is not valid YAML (${fault.code.toLowerCase().replaceAll("_", " ")}).`);

  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        refuse(`line ${lineAt(alias.range?.[0])} begins a value with "*". Put it in quotes.`);
    },
    Scalar(key, scalar) {
      const name = key !== "key" && typeof scalar.value === "string" && /^\$\{(\w+)\}$/.exec(scalar.value)?.[1];
      if (!name) return;
      scalar.value =
        process.env[name] ||
        refuse(`line ${lineAt(scalar.range?.[0])} needs the environment variable ${name}. Set it.`);
    },
  });
  try {
    return document.toJS() ?? {};
  } catch (error) {
    return refuse(`it is not valid YAML (${(error as Error).message}).`);
  }
}
