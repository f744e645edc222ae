import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { EXIT, reportFailure } from "./terminal/failure.js";

// A reader that stops early, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? process.exitCode : reportFailure(error, false));
});

const program = createProgram();
try {
  await program.parseAsync();
} catch (error) {
  // The parser has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else process.exitCode = reportFailure(error, program.opts().json === true);
}
