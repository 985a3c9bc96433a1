import { type Command, Option } from "commander";
import type { Style } from "../bot/choose.ts";
import { playUntimed } from "../bot/untimed-game.ts";
import { type Move, makeMove } from "../engine/piece.ts";
import { type Position, resolve } from "../engine/resolve.ts";
import { SKILL_LEVELS } from "../modes/options.ts";
import { positionSetup } from "../modes/setup.ts";
import { describeChains } from "./describe-chains.ts";
import { fileLabel, readPositionFiles } from "./input-files.ts";
import { print, reportError, wantsColour } from "./output.ts";
import { createProgress } from "./progress.ts";

interface BotOptions {
  readonly aim: "survive" | "chain";
  readonly skill: string;
  readonly json?: true;
}

export function addBot(program: Command): void {
  program
    .command("bot")
    .description("let the bot play a position's pieces, seeing only the current one and the next")
    .argument("<file...>", "position files with a line such as `pieces: RGB YYP`; - is standard input")
    .addOption(
      new Option("--aim <aim>", "what it plays for").choices(["survive", "chain"]).default("survive"),
    )
    .addOption(
      new Option("--skill <skill>", "how well it plays").choices(SKILL_LEVELS.map(String)).default("5"),
    )
    .option("--json", "print one line of JSON for each file")
    .action(async (files: string[], { aim, skill, json }: BotOptions) => {
      const style = { aim, skill: SKILL_LEVELS.find((level) => String(level) === skill) ?? 5 };
      for await (const { file, content: position } of readPositionFiles(files)) {
        if (position.pieces.length === 0) {
          reportError(`${fileLabel(file)}: there is nothing to play; add a line such as "pieces: RGB YYP"`);
          continue;
        }
        const moves = await playPieces(position, style);
        const played = { ...position, moves: [...position.moves, ...moves] };
        const { score, over } = resolve(played);
        const lines = json
          ? [JSON.stringify({ moves: moves.map(makeMove), score, over, file })]
          : describeChains(file, played, wantsColour());
        for (const line of lines) await print(line);
      }
    });
}

/** Lets the bot play the position's pieces, from the well that the position's own moves leave. */
async function playPieces(position: Position, style: Style): Promise<Move[]> {
  // Loaded here, so that the other commands start without the search and its network.
  const { bestMove } = await import("../bot/choose.ts");
  const { rules } = positionSetup(position);
  const progress = createProgress(position.pieces.length);
  const moves: Move[] = [];
  for (const { move } of playUntimed(rules, (observation) => bestMove(observation, style)))
    progress.show(moves.push(move));
  progress.clear();
  return moves;
}
