import { PAD } from "../settings/bindings.ts";

/** How far the stick must lean to press. Anything less is a worn stick's drift. */
const DEAD_ZONE = 0.5;
/** The direction that is held counts for this much more, so a stick on the edge of it does not chatter. */
const GRIP = 0.12;

/** The one direction that a stick presses, given the one that it pressed before. */
export function stickCode([x = 0, y = 0]: readonly number[], before: string | undefined): string | undefined {
  const leans = [
    { code: PAD.left, lean: -x },
    { code: PAD.right, lean: x },
    { code: PAD.down, lean: y },
    { code: PAD.stickUp, lean: -y },
  ];
  return leans
    .map(({ code, lean }) => ({ code, lean: code === before ? lean + GRIP : lean }))
    .filter(({ lean }) => lean >= DEAD_ZONE)
    .sort((one, other) => other.lean - one.lean)[0]?.code;
}
