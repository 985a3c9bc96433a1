import { type Undo, undoAll } from "../listen.ts";
import type { Cue } from "../play/cues.ts";
import type { Play } from "../play/play.ts";
import { followCues } from "../play/player.ts";
import { type Music, playMusic } from "./music.ts";
import { soundOf } from "./sounds.ts";
import { openMixer, playSound } from "./speaker.ts";

/** Sounds one game, from its countdown to its end. The music is kept apart, so that it goes on across an undo or a seek. */
export function soundGame(play: Play, music: Music): Undo {
  const { game } = play;
  return undoAll(
    followCues(play, (cue) => playSound(soundOf(cue, game))),
    ...(play.rival ? [soundRival(play.rival, play.computer !== null)] : []),
    play.frames.subscribe(() => {
      const mixer = game.phase.kind === "ready" || game.phase.kind === "over" ? null : openMixer();
      if (mixer) playMusic(music, mixer, game.well);
    }),
  );
}

/** What both wells do together is heard once. Of the computer, only what may come your way is heard, and softly. */
function soundRival(rival: Play, isComputer: boolean): Undo {
  const isHeard = (kind: Cue["kind"]) =>
    isComputer ? ["step", "attack", "floor"].includes(kind) : !["countdown", "level", "over"].includes(kind);
  const share = isComputer ? 0.4 : 0.8;
  return followCues(rival, (cue) => {
    if (isHeard(cue.kind))
      playSound(soundOf(cue, rival.game).map((note) => ({ ...note, loudness: share * note.loudness })));
  });
}
