import type { Command } from "commander";
import { type Board, wellOf } from "../engine/board.ts";
import type { Size } from "../engine/well.ts";
import { FileError, inMib } from "../formats/file-error.ts";
import { showControls } from "../formats/quote.ts";
import { type Result, resultOf, verify } from "../formats/replay.ts";
import { MAX_REPLAY_BYTES, openReplayFile } from "../formats/replay-file.ts";
import { ownWell } from "../modes/seats.ts";
import { isStandard } from "../modes/standard.ts";
import { drawWell } from "./draw-well.ts";
import { fileLabel, readFiles } from "./input-files.ts";
import { FAILED_CHECK, failIfCutShort, print, wantsColour } from "./output.ts";

const REPLAY_READER = {
  maxBytes: MAX_REPLAY_BYTES,
  tooLarge: () => new FileError((say) => say.tooLarge(inMib(MAX_REPLAY_BYTES))),
  parse: check,
};

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play a replay's inputs again, and check the result that it claims")
    .argument("<replay...>", "replay files; - is standard input")
    .option("--json", "print one line of JSON for each file")
    .addHelpText(
      "after",
      "\nExit status: 0, or 1 if a result is not the one claimed, or 2 if any file is refused.",
    )
    .action(async (files: string[], { json }: { json?: true }) => {
      failIfCutShort();
      for await (const { file, content } of readFiles(files, REPLAY_READER)) {
        const { replay, ok, end } = content;
        const { id, mode, seed } = replay;
        const result = resultOf(end, ownWell(replay));
        const { score, board, match } = result;
        const standard = isStandard(replay);
        if (!ok) process.exitCode ||= FAILED_CHECK;
        const found = describe(result, end.ticks);
        const verdict = ok
          ? `ok, ${found}`
          : `NOT AS CLAIMED: ${found}, where it claims ${describe(replay.result, replay.ticks)}`;
        const lines = json
          ? [
              JSON.stringify({
                ok,
                score,
                board,
                ...(match && { match }),
                id,
                mode,
                seed,
                ticks: end.ticks,
                standard,
                file,
              }),
            ]
          : [
              `${fileLabel(file)}: ${verdict}`,
              standard
                ? `${showControls(id)}, seed ${seed}`
                : `NOT the standard rules of ${showControls(id)}, so it ranks nowhere; seed ${seed}`,
              ...(match?.boards ?? [board]).flatMap((rows) => drawBoard(replay.rules, rows)),
            ];
        for (const line of lines) await print(line);
      }
    });
}

function check(text: string) {
  const { fields: replay, isIntact } = openReplayFile(text);
  const outcome = verify(replay);
  // A false result is the more useful thing to be told, so it comes before the checksum.
  if (outcome.ok && !isIntact) throw new FileError((say) => say.edited());
  return { replay, ...outcome };
}

function drawBoard(size: Size, rows: Board): string[] {
  const well = wellOf(size, rows);
  well.floor = rows.filter((row) => row.startsWith("=")).length;
  return drawWell(well, wantsColour());
}

function describe({ score, board, ending, match }: Result, ticks: number): string {
  const jewels = board.join("").replace(/[.=]/g, "").length;
  const places = match?.places && match.places.length > 2 && `places ${match.places.join(", ")};`;
  const outcome = places || (match ? `rounds won ${match.wins.join("–")},` : `${score} points`);
  return `${outcome} and ${jewels} jewels left after ${ticks} ticks${ending === null ? ", unfinished" : ""}`;
}
