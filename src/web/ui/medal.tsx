import { MEDALS, type Medal } from "../../modes/medals.ts";
import { ring } from "../render/cuts.ts";
import { messages } from "./language/current.ts";

const STAR = ring(16, [8, 6.1]).join(" ");
const FACETS = "M-3.6-1.2l1.7-2.2h3.8l1.7 2.2L0 3.8zM-3.6-1.2h7.2M-1.3-1.2L0 3.8l1.3-5";

/** An eight-pointed star on a ribbon. It has a stripe for each rank, so that none is told by colour alone. */
export function MedalIcon({
  medal,
  isEarned = true,
}: {
  readonly medal: Medal;
  readonly isEarned?: boolean;
}) {
  const say = messages.value.medals;
  const stripes = MEDALS.indexOf(medal) + 1;
  return (
    <svg
      class={isEarned ? `medal ${medal}` : "medal"}
      role="img"
      aria-label={isEarned ? say.names[medal] : say.notYet(say.names[medal])}
      viewBox="-9 -14 18 23"
    >
      <path class="ribbon" d="M-5-14h10v7L0-3L-5-7z" />
      {Array.from({ length: stripes }, (_, stripe) => (
        <path key={stripe} class="stripe" d={`M${2 * stripe + 1 - stripes} -14v7`} />
      ))}
      <polygon points={STAR} />
      <path class="facets" d={FACETS} />
    </svg>
  );
}
