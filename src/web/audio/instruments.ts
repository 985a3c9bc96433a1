// The instruments that scenes share. One that a single song plays is in that song's file, and is fetched with it.
import { createNoise, type Instrument, noiseBetween, plucked, ringing, struck } from "./synthesis.ts";

export const GUITAR = plucked({ pluckedAt: 0.14, nailHertz: 3200, decay: 1.5 });

export const BELL = struck({
  seconds: 1,
  roots: [72, 84, 96],
  partials: [
    [1, 1, 4.5],
    [2, 0.32, 7],
    [3.01, 0.16, 11],
    [5.4, 0.1, 28],
  ],
  noise: [500, 3500, 0.1, 500],
});

export const BOX = struck({
  seconds: 0.3,
  partials: [
    [92, 1, 20],
    [196, 0.7, 30],
    [415, 0.45, 48],
  ],
  noise: [500, 3500, 0.9, 100],
});

/** A block of wood. */
export const TICK = struck({
  seconds: 0.06,
  partials: [
    [1180, 1, 110],
    [2350, 0.5, 170],
  ],
  noise: [500, 3500, 0.8, 500],
});

export const CLAP: Instrument = {
  seconds: 0.12,
  voice() {
    const palms = noiseBetween(900, 2600);
    // Two hands never meet all at once.
    return (time) => palms() * Math.exp(time < 0.016 ? -260 * (time % 0.008) : -55 * (time - 0.016));
  },
};

/** Splinters that ring one after another, over a crack. */
export const GLASS: Instrument = {
  seconds: 0.36,
  voice() {
    const [chance, crack] = [createNoise(7), noiseBetween(2500, 9000)];
    const splinters = Array.from({ length: 9 }, (_, index) => ({
      at: 0.022 * index + 0.008 * Math.abs(chance()),
      ring: ringing(4600 + 2000 * chance(), 0.5 - 0.04 * index, 42),
    }));
    return (time) =>
      splinters.reduce(
        (sum, { at, ring }) => (time < at ? sum : sum + ring()),
        2 * crack() * Math.exp(-38 * time),
      );
  },
};

export const AIR: Instrument = {
  seconds: 0.22,
  voice() {
    const wind = noiseBetween(700, 2400);
    return (time) => wind() * Math.min(time / 0.012, 1) * Math.exp(-20 * time);
  },
};
