import type { Command } from "commander";
import { resolve } from "../engine/resolve.ts";
import { describeChains } from "./describe-chains.ts";
import { readPositionFiles } from "./input-files.ts";
import { print, wantsColour } from "./output.ts";

const EXAMPLE = `
A position file is some optional headers, then the well's rows from top to bottom:

  size: 6x13
  moves: BGR@3

  Y.....
  RR.GG.

Exit status: 0, or 2 if any file is refused.`;

export function addResolve(program: Command): void {
  program
    .command("resolve")
    .description("settle a position, play its moves, and show each step of each chain")
    .argument("<file...>", "position files; - is standard input")
    .option("--json", "print one line of JSON for each file")
    .addHelpText("after", EXAMPLE)
    .action(async (files: string[], { json }: { json?: true }) => {
      for await (const { file, content: position } of readPositionFiles(files)) {
        const lines = json
          ? [JSON.stringify({ ...resolve(position), file })]
          : describeChains(file, position, wantsColour());
        for (const line of lines) await print(line);
      }
    });
}
