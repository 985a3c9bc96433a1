/// <reference types="vite/client" />
// Runs in a blank page. Plays the songs through the game's own band and mixer, into an offline context.

import { itemAt } from "../../src/engine/lists.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { pulseSeconds } from "../../src/web/audio/band.ts";
import { createMixer, type Mixer, playNotes, setVolumes, stopNotes } from "../../src/web/audio/mixer.ts";
import { createMusic, landChain, MUSIC_TIMER_MS, type Music, playMusic } from "../../src/web/audio/music.ts";
import { readSong, type Score, type Song } from "../../src/web/audio/song.ts";
import { soundOf } from "../../src/web/gameplay/cue-sounds.ts";
import type { Cue } from "../../src/web/render/cues.ts";
import { type Channels, loudnessOf, peakOf, RATE, sharpnessOf } from "./meters.ts";

const SONGS = Object.entries(
  import.meta.glob<Song>("../../src/web/scenes/*/song.ts", { eager: true, import: "song" }),
).map(([path, song]) => ({ name: itemAt(path.split("/").reverse(), 1), score: readSong(song) }));

export const names = SONGS.map(({ name }) => name);

/** Is called before each booking of notes, and counts them. */
type Script = (tick: number, music: Music, mixer: Mixer) => void;

/** Both volumes are full. */
async function render(
  score: Score,
  seconds: number,
  start: Partial<Music>,
  script?: Script,
): Promise<Channels> {
  const context = new OfflineAudioContext(2, Math.round(seconds * RATE), RATE);
  const mixer = createMixer(context);
  const music = { ...createMusic(), score, wanted: score, danger: 0, ...start };
  mixer.master.gain.value = 1;
  setVolumes(mixer, { music: 100, effects: 100 });
  for (let tick = 1; (tick + 1) * MUSIC_TIMER_MS < 1000 * seconds; tick++)
    context.suspend((tick * MUSIC_TIMER_MS) / 1000).then(() => {
      script?.(tick, music, mixer);
      playMusic(music, mixer.music);
      return context.resume();
    });
  const rendered = await context.startRendering();
  stopNotes(mixer);
  return [rendered.getChannelData(0), rendered.getChannelData(1)];
}

const [CHAIN_STEPS, TICKS_A_STEP, CHAIN_STARTS] = [20, 4, 30];

/** A chain that empties the well, at the pace of Classic. */
function longChain(score: Score): Script {
  return (tick, music, { context, effects, music: bus }) => {
    const play = (cue: Cue) =>
      playNotes(effects, soundOf(cue, modeRules("classic"), score), context.currentTime);
    const step = 1 + (tick - CHAIN_STARTS) / TICKS_A_STEP;
    if (step === CHAIN_STEPS + 1) {
      landChain(music, bus);
      play({ kind: "emptied" });
    } else if (Number.isInteger(step) && step >= 1 && step <= CHAIN_STEPS) {
      music.chain = step;
      // A step's sound needs only its number.
      play({ kind: "step", step } as Cue);
    }
  };
}

/** The fault that the click check must find: notes that are cut off with no fade. */
const cutNotes: Script = (tick, _, mixer) => {
  if (tick === 15) stopNotes(mixer);
};

export async function measureSong(index: number) {
  const { score } = itemAt(SONGS, index);
  const next = itemAt(SONGS, (index + 1) % SONGS.length).score;
  const seconds = score.pulses.length * pulseSeconds(score.song, 0);
  const whole = await render(score, seconds + 3, {});
  const verse = { pulse: 4 * score.song.metre.length };
  const quiet = await render(score, 12, { ...verse, danger: null });
  const chain = await render(score, 14, { ...verse, danger: 1, tension: 1 }, longChain(score));
  const change = await render(score, 9, verse, (tick, music) => {
    if (tick === 10) music.wanted = next;
  });
  return {
    seconds,
    loudness: loudnessOf(whole),
    quietLoudness: loudnessOf(quiet),
    peak: peakOf([...whole, ...change, ...chain]),
    loopSharpness: sharpnessOf(whole.map((ear) => ear.subarray(-6 * RATE))),
    changeSharpness: sharpnessOf(change),
    plantedSharpness: sharpnessOf(await render(score, 2, verse, cutNotes)),
  };
}
