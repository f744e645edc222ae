#!/usr/bin/env node
// This file exists before the build does, so that package managers can link the command.
const [major, minor] = process.versions.node.split(".").map(Number);
if (major > 22 || (major === 22 && minor >= 14)) {
  await import("../dist/main.js");
} else {
  process.stderr.write(`mnemos: Node ${process.versions.node} is too old. Install Node 22.14 or later.\n`);
  process.exitCode = 1;
}
