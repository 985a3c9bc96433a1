import { type Jewel, makeJewel } from "../../engine/jewel.ts";
import { CUTS, type Cut } from "./cuts.ts";

/** Hue, saturation and lightness. */
type Colour = readonly [number, number, number];

export interface Gem {
  readonly cut: Cut;
  readonly shadow: Colour;
  readonly body: Colour;
  readonly highlight: Colour;
}

export const MAGIC_GEM: Gem = {
  cut: CUTS.sun,
  shadow: [0, 85, 60],
  body: [0, 100, 78],
  highlight: [0, 100, 93],
};

const GEMS: Record<string, Gem> = {
  R: { cut: CUTS.square, shadow: [342, 92, 23], body: [352, 88, 51], highlight: [364, 100, 80] },
  O: { cut: CUTS.triangle, shadow: [14, 95, 31], body: [26, 100, 53], highlight: [37, 100, 80] },
  Y: { cut: CUTS.star, shadow: [39, 100, 38], body: [49, 100, 55], highlight: [56, 100, 86] },
  G: { cut: CUTS.rhombus, shadow: [162, 95, 17], body: [150, 82, 42], highlight: [138, 90, 80] },
  B: { cut: CUTS.round, shadow: [224, 90, 30], body: [209, 98, 53], highlight: [194, 100, 83] },
  P: { cut: CUTS.pendant, shadow: [270, 82, 27], body: [282, 82, 57], highlight: [294, 100, 87] },
};

export function gemOf(jewel: Jewel): Gem {
  return GEMS[makeJewel(jewel)] ?? MAGIC_GEM;
}

/** The gem's colour under a light from -1 to 1, as CSS. */
export function shade(gem: Gem, light: number, { hueTurn = 0, alpha = 1 } = {}): string {
  const towards = light < 0 ? gem.shadow : gem.highlight;
  const mix = (part: 0 | 1 | 2) =>
    gem.body[part] + (towards[part] - gem.body[part]) * Math.min(Math.abs(light), 1);
  return `hsl(${mix(0) + hueTurn} ${mix(1)}% ${mix(2)}% / ${alpha})`;
}
