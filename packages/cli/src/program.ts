import { Command, Option } from "commander";
import { version } from "../package.json";
import { refuseSlips } from "./arguments.js";
import { addReadCommands } from "./commands/read.js";
import { addRereadCommand } from "./commands/reread.js";
import { addReviewCommands } from "./commands/review.js";
import { addServeCommands } from "./commands/serve.js";
import { addUpkeepCommands } from "./commands/upkeep.js";
import { addWriteCommands } from "./commands/write.js";

const EXAMPLES = `
Examples:
  mnemos remember --user ada "I prefer React"
  mnemos remember --user ada "I switched to Vue"
  mnemos recall --user ada "frontend framework"
  mnemos serve

Exit codes: 0 done, 1 failed, 2 a mistake in the command, input or configuration, 130 interrupted.`;

export function createProgram(): Command {
  const program = new Command("mnemos")
    .description("Shared memory for AI agents that resolves contradictions as facts arrive.")
    .version(version)
    .option("-u, --user <id>", "whose memory it is")
    .addOption(
      new Option("--db <file-or-url>", "an SQLite file or a PostgreSQL URL (default: .mnemos/memory.db)").env(
        "MNEMOS_DB",
      ),
    )
    .addOption(new Option("-c, --config <file>", "a YAML configuration").env("MNEMOS_CONFIG"))
    .option("-w, --workspace <id>", 'the workspace (default: "default")')
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  addWriteCommands(program.commandsGroup("Write:"));
  addReadCommands(program.commandsGroup("Read:"));
  addReviewCommands(program.commandsGroup("Review:"));
  addUpkeepCommands(program.commandsGroup("Maintain:"));
  addRereadCommand(program);
  addServeCommands(program.commandsGroup("Serve:"));
  refuseSlips(program);
  return program.commandsGroup("Help:").helpCommand(true);
}
