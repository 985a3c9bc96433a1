import type { Match } from "../../../engine/match.ts";
import { SEATS } from "../../../modes/seats.ts";
import type { Setup } from "../../../modes/setup.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { nameOfPlayer } from "../../language/players.ts";
import { formatTime } from "../../language/times.ts";
import { Figures } from "../../ui/figures.tsx";

/** The rounds, and each player's figures, the first player's first, as in Records. */
export function MatchOutcome({ setup, match }: { readonly setup: Setup; readonly match: Match }) {
  const { results: say, game: labels } = messages.value;
  const { opponent } = setup;

  const both = (figureOf: (side: Match["sides"][0]) => number) =>
    SEATS.map((seat) => formatNumber(figureOf(match.sides[seat]))).join(" – ");
  const figures = [
    [labels.jewels, both(({ game, earlierJewels }) => game.jewels + earlierJewels)],
    [say.longestChain, both(({ game }) => game.longestChain)],
    // From the first piece, as in a solo game and in the viewer.
    [say.time, formatTime(match.ticks - match.rules.timings.countdown)],
  ] as const;
  return (
    <>
      <div>
        <p class="final-score">{both(({ wins }) => wins)}</p>
        <p class="label">{SEATS.map((seat) => nameOfPlayer(seat, opponent)).join(" – ")}</p>
      </div>
      <Figures figures={figures} />
    </>
  );
}
