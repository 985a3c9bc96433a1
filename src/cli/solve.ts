import type { Command } from "commander";
import { LIMITS, type Limits, solve } from "../bot/solve.ts";
import { makeMove } from "../engine/piece.ts";
import { positionSetup } from "../modes/setup.ts";
import { fileLabel, readPositionFiles } from "./input-files.ts";
import { count, FAILED_CHECK, failIfCutShort, print, reportError } from "./output.ts";

const LIMIT_MET: Record<keyof Limits, string> = {
  solutions: `the search stopped at its limit of ${count(LIMITS.solutions, "solution")}, so there may be more`,
  moves: `the search stopped at its limit of ${count(LIMITS.moves, "move")}, so there may be other solutions`,
  pieces: `the search stopped at its limit of ${count(LIMITS.pieces, "piece")}, so there may be longer solutions`,
};

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("list every way in which a position's pieces meet its goal")
    .argument("<file...>", "position files with `pieces:` and `goal:`; - is standard input")
    .option("--json", "print one line of JSON for each file")
    .addHelpText(
      "after",
      "\nExit status: 0, or 1 if there is no solution, or 2 if a file is refused or a limit leaves it open.",
    )
    .action(async (files: string[], { json }: { json?: true }) => {
      failIfCutShort();
      for await (const { file, content: position } of readPositionFiles(files)) {
        const { goal, pieces } = position;
        const label = fileLabel(file);
        if (goal === null || pieces.length === 0) {
          reportError(
            `${label}: a puzzle needs a line such as "${goal ? "pieces: RGB YYP" : "goal: chain 2"}"`,
          );
          continue;
        }
        const { solutions: found, limit } = solve({
          ...positionSetup(position).rules,
          goal,
        });
        const solutions = found.map((moves) => moves.map(makeMove));
        if (limit && solutions.length === 0) reportError(`${label}: none was found, but ${LIMIT_MET[limit]}`);
        else if (limit) console.error(`${label}: ${LIMIT_MET[limit]}`);
        else if (solutions.length === 0) process.exitCode ||= FAILED_CHECK;

        const lines = json
          ? [JSON.stringify({ solutions, complete: limit === null, file })]
          : [
              `${label}: ${count(solutions.length, "solution")}${limit ? " found" : ""}`,
              ...solutions.map((moves) => `  ${moves.join(" ")}`),
            ];
        for (const line of lines) await print(line);
      }
    });
}
