// Reads a link that holds a replay, to watch or to race.

import { modeRules } from "../modes/setup.ts";
import { FileError } from "./file-error.ts";
import { ghostOf } from "./ghost.ts";
import type { LinkContent } from "./link.ts";
import { LinkError } from "./link-error.ts";
import type { LinkFields } from "./link-options.ts";
import { quote } from "./quote.ts";
import { type Replay, setupOf } from "./replay.ts";
import { parseReplayLink } from "./replay-file.ts";

/** Throws a `LinkError`. */
export function readReplayLink(name: "replay" | "race", fields: LinkFields): LinkContent {
  const replay = readReplay(name, fields);
  if (name === "replay") return { kind: "replay", replay };
  if (replay.rules.versus || modeRules(replay.mode).versus)
    throw new LinkError((say) => say.badLink.raceOfMatch());
  return { kind: "game", setup: { ...setupOf(replay, true), ghost: ghostOf(replay) } };
}

function readReplay(name: string, fields: LinkFields): Replay {
  const clash = [...fields.keys()].find((key) => key !== name && key !== "lang");
  if (clash) throw new LinkError((say) => say.badLink.notWith(quote(clash), quote(name)));
  try {
    return parseReplayLink(fields.get(name) ?? "");
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new LinkError((say) => say.badLink.badReplay(error.explain(say.fileCauses)));
  }
}
