import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const PARTIAL = ".partial";
const ABANDONED_AFTER_MS = 15 * 60_000;

/**
 * `path` appears whole or not at all. Each writer fills a file of its own and renames it, so racing processes need
 * no lock, and a killed one leaves nothing that another would wait for.
 */
export async function writeAtomically(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await removeAbandoned(dirname(path));
  const partial = `${path}.${randomUUID()}${PARTIAL}`;
  try {
    await writeFile(partial, chunks, { flag: "wx", flush: true });
    await rename(partial, path).catch((error: NodeJS.ErrnoException) => {
      // Windows will not replace a file that the winner of the race already has open.
      if (error.code !== "EPERM" || !existsSync(path)) throw error;
    });
  } finally {
    await rm(partial, { force: true });
  }
}

async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.endsWith(PARTIAL)) continue;
    const path = join(folder, name);
    // Its writer may have renamed it since the listing.
    const stats = await stat(path).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}
