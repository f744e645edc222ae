import { once } from "node:events";
import { type Command, Option } from "commander";
import { agentOption, type GlobalOptions, integer, refuseUser, requireUser, trustOption } from "../arguments.js";
import { interruption, type Session, withSession } from "../session.js";
import { reportFailure } from "../terminal/failure.js";

interface McpFlags {
  agent: string;
  trust?: number;
  readOnly?: boolean;
  review?: boolean;
}

export function addServeCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the HTTP API and the review page, and run the scheduled check")
    .option("-p, --port <number>", "the port; 0 takes a free one (default: 7411)", integer(0, 65_535))
    .option("--host <address>", "the address; any but loopback needs API keys (default: 127.0.0.1)")
    .action(serveHttp);
  program
    .command("mcp")
    .description("serve one user's memory to an MCP client over stdio")
    .addOption(new Option("--read-only", "offer only recall and history").conflicts("review"))
    .option("--review", "also offer the tools that list, resolve and undo conflicts")
    .addOption(agentOption("mcp"))
    .addOption(trustOption())
    .action(serveStdio);
}

async function serveHttp(flags: { port?: number; host?: string }, command: Command): Promise<void> {
  refuseUser(command, "serve is for every user");
  const asJson = command.optsWithGlobals<GlobalOptions>().json === true;
  // Loaded here, so that other commands start sooner.
  const { serve } = await import("@mnemos/server");
  const work = async ({ hub, config }: Session): Promise<void> => {
    const { url, close } = await serve({
      ...config.server,
      ...flags,
      hub,
      onError: (error) => reportFailure(error, asJson),
    });
    const stopped = once(interruption(), "abort");
    process.stdout.write(`${asJson ? JSON.stringify({ url }) : `Mnemos is listening on ${url}`}\n`);
    await stopped;
    await close();
  };
  await withSession(command, work, { createsStore: true, runsSchedule: true });
}

async function serveStdio({ agent: agentId, trust, readOnly, review }: McpFlags, command: Command): Promise<void> {
  const userId = requireUser(command);
  const { serveMcp } = await import("@mnemos/server/mcp");
  const work = async ({ hub }: Session): Promise<void> => {
    const onError = (error: unknown): void => void reportFailure(error, false);
    const agent = hub.agent(agentId, { write: !readOnly, review, trust });
    // A store that cannot be opened should fail the start, where clients show it.
    await agent.list(userId, { limit: 1 });
    const server = serveMcp({ agent, userId, onError });
    // Not awaited: a first download can outlast the client's patience with the handshake.
    agent.ready().catch(onError);
    await Promise.race([once(process.stdin, "end"), once(interruption(), "abort")]);
    await server.close();
  };
  await withSession(command, work, { createsStore: true });
}
