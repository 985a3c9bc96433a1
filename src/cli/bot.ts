import { type Command, Option } from "commander";
import { bestMove, type Style } from "../bot/choose.ts";
import { SKILL_LEVELS } from "../bot/skills.ts";
import { playUntimed } from "../bot/untimed-game.ts";
import { positionRules } from "../engine/modes.ts";
import { type Move, makeMove } from "../engine/piece.ts";
import type { Position } from "../engine/position.ts";
import { resolve } from "../engine/resolve.ts";
import { fileLabel } from "./input-files.ts";
import { complain, print, wantsColour } from "./output.ts";
import { readPositionFiles } from "./position-files.ts";
import { createProgress } from "./progress.ts";
import { tellChains } from "./tell-chains.ts";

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
          complain(`${fileLabel(file)}: there is nothing to play; add a line such as "pieces: RGB YYP"`);
          continue;
        }
        const moves = playPieces(position, style);
        const played = { ...position, moves: [...position.moves, ...moves] };
        const { score, over } = resolve(played);
        const lines = json
          ? [JSON.stringify({ moves: moves.map(makeMove), score, over, file })]
          : tellChains(file, played, wantsColour());
        for (const line of lines) await print(line);
      }
    });
}

/** From the well that the position's own moves leave. */
function playPieces(position: Position, style: Style): Move[] {
  const rules = positionRules(position, resolve(position).board);
  const progress = createProgress(position.pieces.length);
  const moves: Move[] = [];
  for (const { move } of playUntimed(rules, (sight) => bestMove(sight, style)))
    progress.show(moves.push(move));
  progress.clear();
  return moves;
}
