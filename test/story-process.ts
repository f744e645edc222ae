// One framework's agent in a process of its own: each message from the parent is a turn, answered with its prompt.
import { MemoryHub } from "@mnemos/core";
import { langchainSurface, mastraSurface } from "./adapters/surfaces.ts";

const [framework, path] = process.argv.slice(2);
const hub = new MemoryHub({ path });
const surface = framework === "langchain" ? langchainSurface : mastraSurface;
const { send, model } = surface({ agent: hub.agent(framework), strict: true, timeoutMs: 120_000 });

process.on("message", async ({ userId, text }) => {
  await send(userId, text);
  process.send(model.prompts.at(-1));
});
process.on("disconnect", () => hub.close());
