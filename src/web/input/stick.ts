import { PAD } from "../settings/bindings.ts";

/** The stick's dead zone. Anything less is a worn stick's drift. */
export const DEAD_ZONE = 0.5;
/** A bonus for the direction that is held, so that a stick on the edge of it does not chatter. */
const HYSTERESIS = 0.12;

/** The one direction that a stick presses, given the one that it pressed before. */
export function stickCode([x = 0, y = 0]: readonly number[], before: string | undefined): string | undefined {
  const tilts = [
    { code: PAD.left, tilt: -x },
    { code: PAD.right, tilt: x },
    { code: PAD.down, tilt: y },
    { code: PAD.stickUp, tilt: -y },
  ];
  return tilts
    .map(({ code, tilt }) => ({ code, tilt: code === before ? tilt + HYSTERESIS : tilt }))
    .filter(({ tilt }) => tilt >= DEAD_ZONE)
    .sort((one, other) => other.tilt - one.tilt)[0]?.code;
}
