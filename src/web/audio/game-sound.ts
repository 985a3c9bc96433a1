import { type Undo, undoAll } from "../listen.ts";
import { followCues, type Play } from "../play/play.ts";
import { createMusic, playMusic } from "./music.ts";
import { NEW_BEST, soundOf } from "./sounds.ts";
import { openMixer, playSound } from "./speaker.ts";

/** Sounds one game, from its countdown to its end. */
export function soundGame(play: Play): Undo {
  const { game } = play;
  const music = createMusic();
  return undoAll(
    followCues(play, (cue) => {
      playSound(soundOf(cue, game));
      if (cue.kind === "over" && play.best.peek()?.isNew) playSound(NEW_BEST);
    }),
    play.frames.subscribe(() => {
      const mixer = game.phase.kind === "ready" || game.phase.kind === "over" ? null : openMixer();
      if (mixer) playMusic(music, mixer, game.well);
    }),
  );
}
