import { type Undo, undoAll } from "../listen.ts";
import { followCues, type Play } from "../play/play.ts";
import { type Music, playMusic } from "./music.ts";
import { soundOf } from "./sounds.ts";
import { openMixer, playSound } from "./speaker.ts";

/** Sounds one game, from its countdown to its end. The music is kept apart, so that it goes on across an undo or a seek. */
export function soundGame(play: Play, music: Music): Undo {
  const { game } = play;
  return undoAll(
    followCues(play, (cue) => playSound(soundOf(cue, game))),
    play.frames.subscribe(() => {
      const mixer = game.phase.kind === "ready" || game.phase.kind === "over" ? null : openMixer();
      if (mixer) playMusic(music, mixer, game.well);
    }),
  );
}
