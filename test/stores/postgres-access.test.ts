import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { expect, it, onTestFinished } from "vitest";
import { describeIf, NO_POSTGRES, newSchemaName, POSTGRES_URL, runSql, temporaryFolder } from "./backends.ts";
import { hubAt } from "./hubs.ts";
import { unusualDatabase, urlWith } from "./servers.ts";
import { WITHOUT_MODELS } from "./word-embedder.ts";

const hubFor = (connectionString: string) => hubAt({ connectionString, schema: "mnemos" }, WITHOUT_MODELS);
const misconfigured = (words: RegExp) => ({ code: "INVALID_CONFIG", message: expect.stringMatching(words) });

/** Agrees to TLS as PostgreSQL does, with a certificate that it signed itself for another host. */
async function selfSignedServer() {
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=db.example";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createServer((socket) =>
    socket.once("data", () => {
      socket.write("S");
      const secure = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
      secure.on("error", () => secure.destroy());
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `postgres://app@127.0.0.1:${(server.address() as AddressInfo).port}/app`, cert };
}

describeIf(NO_POSTGRES, "access to PostgreSQL", () => {
  it("names what is wrong with TLS, and does not blame the server for being down", async () => {
    const { url, cert } = await selfSignedServer();
    for (const [connectionString, words] of [
      [`${url}?sslmode=require`, /not trusted.*require as verify-full.*sslrootcert/],
      [`${url}?sslmode=verify-full&sslrootcert=${cert}`, /for another host/],
      [`${url}?sslmode=verify-full&sslrootcert=${cert}.missing`, /Check the files/],
      [urlWith(POSTGRES_URL, { search: "sslmode=verify-full" }), /Turn on TLS/],
    ] as const) {
      await expect(hubFor(connectionString).hub.ready()).rejects.toMatchObject(misconfigured(words));
    }
  });

  it("needs only the documented grants when pgvector has a schema of its own, and names one that is missing", async () => {
    const role = newSchemaName();
    await runSql(`create role ${role} login password 'test'`);
    onTestFinished(async () => void (await runSql(`drop role ${role}`)));
    const { url, drop } = await unusualDatabase();
    onTestFinished(drop);
    await hubFor(url).hub.ready();
    const { hub, agent } = hubFor(urlWith(url, { username: role, password: "test" }));
    await expect(hub.ready()).rejects.toMatchObject(misconfigured(/grant usage on schema extensions to test_/));

    const manual = readFileSync(new URL("../../docs/postgres.md", import.meta.url), "utf8");
    await runSql(`${/```sql\n(grant [^`]+)```/.exec(manual)?.[1]}`.replaceAll("to app", `to ${role}`), [], url);
    await agent.remember("ana", "I like tea");
    expect(await agent.recall("ana", "tea")).toHaveLength(1);
    await hub.eraseUser("ana");
  });
});
