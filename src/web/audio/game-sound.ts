import { type Undo, undoAll } from "../listen.ts";
import type { Cue } from "../play/cues.ts";
import type { Play } from "../play/play.ts";
import { followCues } from "../play/player.ts";
import { schedule, takeNotes } from "./agenda.ts";
import { playNote } from "./mixer.ts";
import { type Music, playMusic } from "./music.ts";
import type { Note } from "./notes.ts";
import { soundOf } from "./sounds.ts";
import { openMixer } from "./speaker.ts";

/** Sounds one game, from its countdown to its end. The music is kept apart, so that it goes on across an undo or a seek. */
export function soundGame(play: Play, music: Music): Undo {
  const { game, rival, computer } = play;
  function sound(notes: readonly Note[]): void {
    const mixer = openMixer();
    if (mixer) schedule(music.agenda, "effects", notes, mixer.context.currentTime);
  }
  return undoAll(
    followCues(play, (cue) => sound(soundOf(cue, game))),
    ...(rival ? [followCues(rival, (cue) => sound(soundOfRival(cue, rival, computer !== null)))] : []),
    play.frames.subscribe(() => {
      const mixer = openMixer();
      if (mixer === null) return;
      const now = mixer.context.currentTime;
      const isOver = game.phase.kind === "over";
      if (game.phase.kind !== "ready" && !isOver) playMusic(music, game.well, now);
      // The results are slow to open, and the last chords must not wait for the frame after.
      for (const note of takeNotes(music.agenda, now, isOver)) playNote(mixer[note.bus], note, 0);
    }),
  );
}

/** What both wells do together is heard once. Of the computer, only what may come your way is heard, and softly. */
function soundOfRival(cue: Cue, rival: Play, isComputer: boolean): Note[] {
  const isHeard = isComputer
    ? ["step", "attack", "floor"].includes(cue.kind)
    : !["countdown", "level", "over"].includes(cue.kind);
  const share = isComputer ? 0.4 : 0.8;
  return isHeard
    ? soundOf(cue, rival.game).map((note) => ({ ...note, loudness: share * note.loudness }))
    : [];
}
