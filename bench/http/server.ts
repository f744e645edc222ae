import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

const BINARY = join(import.meta.dirname, "../../packages/cli/bin/mnemos.js");

export interface Server {
  url: string;
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** The built `mnemos serve`, in a process of its own. */
export async function startServer(flags: string[]): Promise<Server> {
  const child = spawn(process.execPath, [BINARY, "serve", "--port", "0", "--json", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill("SIGKILL"));
  for await (const line of createInterface(child.stdout)) {
    const stop = async (signal: NodeJS.Signals): Promise<void> => {
      child.kill(signal);
      await exited;
    };
    return { url: (JSON.parse(line) as { url: string }).url, stop };
  }
  throw new Error("The server did not start. Build the packages first.");
}
