// Servers and disks that a test sets up for itself, all on loopback or in a temporary folder.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished, vi } from "vitest";
import { newSchemaName, POSTGRES_URL, runSql, temporaryFolder } from "./backends.ts";

const run = promisify(execFile);
const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PGBOUNCER = ["pgbouncer", "/usr/sbin/pgbouncer"].find((path) => spawnSync(path, ["--version"]).status === 0);
const isRoot = process.getuid?.() === 0;

export const NO_PGBOUNCER = !PGBOUNCER && "pgbouncer is not installed";
export const NO_SMALL_DISK = !(isRoot && process.platform === "linux") && "mounting a small disk takes root on Linux";
export const NO_OWN_SERVER =
  !existsSync(join(process.env.MNEMOS_POSTGRES_BIN ?? join(ROOT, ".tools/postgres/bin"), "pg_ctl")) &&
  "PostgreSQL's programs are not installed (scripts/postgres.sh install)";

export function urlWith(url: string, parts: Partial<URL>): string {
  return Object.assign(new URL(url), parts).href;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function newDatabase(settings = "") {
  const name = newSchemaName();
  await runSql(`create database ${name} template template0 ${settings}`);
  const drop = async () => void (await runSql(`drop database ${name} with (force)`));
  return { name, url: urlWith(POSTGRES_URL, { pathname: name }), drop };
}

/** It sorts by language, defaults to serializable transactions, and has pgvector outside the search path. */
export async function unusualDatabase() {
  const database = await newDatabase("encoding 'UTF8' locale_provider icu icu_locale 'en'");
  await runSql(`alter database ${database.name} set default_transaction_isolation = serializable`);
  await runSql("create schema extensions; create extension vector schema extensions", [], database.url);
  return database;
}

/** It wipes the session after every transaction, so anything that relies on session state fails at once. */
export async function startPgBouncer(target: string) {
  const { hostname, port, username, password } = new URL(target);
  const listenPort = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "mnemos-pgbouncer-"));
  chmodSync(folder, 0o755);
  const login = `user=${username}${password && ` password=${decodeURIComponent(password)}`}`;
  const settings = [
    ...["[databases]", `* = host=${hostname} port=${port || 5432} ${login}`, "[pgbouncer]"],
    ...["listen_addr = 127.0.0.1", `listen_port = ${listenPort}`, "unix_socket_dir =", "auth_type = any"],
    ...["pool_mode = transaction", "default_pool_size = 3", "server_round_robin = 1"],
    ...["server_reset_query = DISCARD ALL", "server_reset_query_always = 1"],
  ];
  const config = join(folder, "pgbouncer.ini");
  writeFileSync(config, `${settings.join("\n")}\n`, { mode: 0o644 });
  const child = spawn(PGBOUNCER ?? "pgbouncer", [...(isRoot ? ["-u", "nobody"] : []), config], { stdio: "ignore" });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  };
  const url = urlWith(target, { hostname: "127.0.0.1", port: `${listenPort}` });
  try {
    await vi.waitFor(() => runSql("select", [], url), { timeout: 30_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop };
}

/** A server that the test may crash. It is stopped when the test ends. */
export async function ownServer(dataFolder = tmpdir()) {
  const env = { ...process.env, TMPDIR: dataFolder, MNEMOS_POSTGRES_STATE: join(temporaryFolder(), "server") };
  const script = async (command: string) => (await run(join(ROOT, "scripts/postgres.sh"), [command], { env })).stdout;
  onTestFinished(async () => void (await script("stop")));
  return { url: (await script("start")).trim(), crash: () => script("crash"), restart: () => script("start") };
}

/** A file system in memory that can be left with no free space. */
export async function smallDisk() {
  const folder = temporaryFolder();
  await run("mount", ["-t", "tmpfs", "-o", "size=512m", "tmpfs", folder]);
  onTestFinished(async () => void (await run("umount", ["--lazy", folder])));
  const ballast = join(folder, "ballast");
  return {
    folder,
    async fill() {
      const { blocks, bfree, bsize } = statfsSync(folder);
      const slack = 32 * 2 ** 20;
      await run("mount", ["-o", `remount,size=${(blocks - bfree) * bsize + slack}`, folder]);
      try {
        writeFileSync(ballast, Buffer.alloc(2 * slack));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(ballast),
  };
}

/** What becomes of a statement: it never arrives, its answer never returns, or the line goes silent. */
type Mishap = "lose the request" | "lose the answer" | "go silent";

/** A relay to the test server, which can break the connection that carries a chosen statement. */
export async function unreliableLink() {
  const target = new URL(POSTGRES_URL);
  const sockets = new Set<Socket>();
  let planned: { marker: string; mishap: Mishap } | undefined;
  let roundTrips = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    let mishap: Mishap | undefined;
    const cut = () => [client, database].map((socket) => socket.destroy());
    for (const socket of [client, database]) sockets.add(socket.on("error", cut).on("close", cut));
    client.on("data", (data) => {
      if (planned && data.includes(planned.marker)) [mishap, planned] = [planned.mishap, undefined];
      if (mishap === "lose the request") cut();
      else if (mishap !== "go silent") database.write(data);
    });
    database.on("data", (data) => {
      const finished = data.includes(READY_FOR_QUERY);
      if (finished) roundTrips++;
      if (mishap === undefined) client.write(data);
      else if (finished) cut();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    url: urlWith(POSTGRES_URL, { hostname: "127.0.0.1", port: `${(server.address() as AddressInfo).port}` }),
    roundTrips: () => roundTrips,
    atNext(marker: string, mishap: Mishap) {
      planned = { marker, mishap };
    },
  };
}

const READY_FOR_QUERY = Buffer.from("Z\0\0\0\x05");
