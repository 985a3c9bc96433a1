import type { Replay } from "../../formats/replay.ts";
import { makeReplayFile } from "../../formats/replay-file.ts";
import { isParty, withOwnFirst } from "../../modes/seats.ts";
import { isCopy, isStandard } from "../../modes/standard.ts";

/** The file's URL is kept this long, so that any browser has started the download. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function saveReplayFile(replay: Replay): void {
  const name = isStandard(replay) || isCopy(replay) ? replay.mode : "changed-rules";
  const { match, score } = replay.result;
  const outcome = match ? withOwnFirst(match.wins, replay).join("-") : score;
  download(`columnas-${name}-${isParty(replay) ? replay.seed : outcome}.json`, makeReplayFile(replay));
}
