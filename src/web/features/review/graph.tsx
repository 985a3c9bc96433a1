import type { Review } from "../../../bot/review.ts";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { reviewWords } from "./words.ts";

/** A game with only short chains does not make them look tall. */
const MIN_SCALE = 6;

interface GraphProps {
  readonly review: Review;
  /** The well's, in rows. */
  readonly height: number;
  /** Which turning point is on show. */
  readonly place: number;
}

/** Piece by piece: the highest stack against the rim, and the chains. */
export function Graph({ review: { moves, points }, height, place }: GraphProps) {
  const say = reviewWords.value;
  const shown = points[place];
  const longest = moves.reduce((most, { steps }) => Math.max(most, steps), 0);
  const scale = moves.reduce((most, { waiting }) => Math.max(most, waiting), Math.max(longest, MIN_SCALE));
  const x = (index: number) => (100 * (index + 0.5)) / moves.length;
  const y = (share: number) => 100 - 85 * Math.min(share, 1.15);
  const stacks = moves.map(({ highest }, index) => `L${x(index)} ${y(highest / height)}`);
  const floors = moves.map(({ floor }, index) => `H${x(index - 0.5)}V${y(floor / height)}`);
  const roundStarts = [...moves.keys()].filter((index) => moves[index]?.round !== moves[index - 1]?.round);
  const isMatch = roundStarts.length > 1 || moves.some(({ floor }) => floor > 0);
  const waiting = moves.map((move, index) => `H${x(index)}V${y(move.waiting / scale)}`);
  const chains = moves.map(({ steps }, index) => (steps > 1 ? `M${x(index)} 100V${y(steps / scale)}` : ""));
  return (
    <figure class="graph">
      <div aria-hidden="true">
        <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="stacks" d={`M0 100${stacks.join("")}H100V100`} />
          <path class="crush" d={`M0 100${floors.join("")}H100V100`} />
          <path
            class="round"
            d={roundStarts
              .slice(1)
              .map((index) => `M${x(index - 0.5)} 0V100`)
              .join("")}
          />
          <path class="rim" d={`M0 ${y(1)}H100`} />
          <path class="waiting" d={`M0 100${waiting.join("")}H100`} />
          <path class="chains" d={chains.join("")} />
          {shown && <path class="now" d={`M${x(shown.index)} 0V100`} />}
        </svg>
        {isMatch &&
          roundStarts.map((index) => (
            <span key={`round ${index}`} class="round" style={{ left: `${x(index - 0.5)}%` }}>
              {say.round(moves[index]?.round ?? 1)}
            </span>
          ))}
        {points.map(({ index }, number) => (
          <span key={index} class={number === place ? "pin chosen" : "pin"} style={{ left: `${x(index)}%` }}>
            {number + 1}
          </span>
        ))}
      </div>
      <figcaption class="note">
        <span class="stacks">{say.highestStack}</span>
        {isMatch && <span class="crush">{say.crushRows}</span>}
        <span class="waiting">{messages.value.coach.waiting}</span>
        <span class="chains">{say.chains}</span>
        <span>{say.summary(formatNumber(moves.length), longest)}</span>
      </figcaption>
    </figure>
  );
}
