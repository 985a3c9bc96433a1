#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addAdmin } from "./admin.ts";
import { addArena } from "./arena.ts";
import { addBot } from "./bot.ts";
import { BAD_INPUT } from "./output.ts";
import { addResolve } from "./resolve.ts";
import { addServe } from "./serve.ts";
import { addSolve } from "./solve.ts";
import { addVerify } from "./verify.ts";

const { version }: { version: string } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

const program = new Command("columnas")
  .version(version, "-v, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .helpCommand("help [command]", "print the help for a command")
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see the usage.")
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "columnas:")) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_INPUT));

addServe(program);
addResolve(program);
addVerify(program);
addBot(program);
addSolve(program);
addArena(program);
addAdmin(program);

// A reader such as `head` may leave early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`columnas: cannot write the output: ${error.message}`);
  process.exit(BAD_INPUT);
});

await program.parseAsync();
