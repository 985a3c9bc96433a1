import { useMemo } from "preact/hooks";
import { itemAt } from "../../engine/lists.ts";
import type { Match } from "../../engine/match.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { firstRung } from "../../modes/seats.ts";
import { type MatchReport, reportMatch } from "../../runner/match-report.ts";
import { type GameView, ownFirst } from "../gameplay/game-view.ts";
import { Figures } from "../ui/figures.tsx";
import { Bubble, HostPortrait } from "../ui/host-portrait.tsx";
import { formatNumber, messages } from "../ui/language/current.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import { formatTime } from "../ui/language/times.ts";

/** The rounds, and each player's figures. The page's own come first, as in Records. */
export function MatchOutcome({ view, match }: { readonly view: GameView; readonly match: Match }) {
  const { results: say, versus } = messages.value;
  const { setup, runner } = view;
  const wells = ownFirst(view).map(({ index }) => index);
  const rung = firstRung(setup);
  const hostResult = view.ending.value === "won" ? "lost" : "won";
  const report = useMemo(() => reportMatch(runner.recorder), [runner]);
  const sides = wells.map((well) => {
    const counted = itemAt(report.sides, well);
    const { game, wins } = itemAt(match.sides, well);
    return { ...counted, game, wins, seconds: Math.max(counted.ticksInPlay, 1) / TICKS_PER_SECOND };
  });
  const each = (figureOf: (side: (typeof sides)[number]) => number, decimals = 0) =>
    sides.map((side) => formatNumber(Number(figureOf(side).toFixed(decimals)))).join(" – ");
  const figures = [
    [versus.rowsSent, each(({ sent }) => sent)],
    [versus.rowsBlocked, each(({ blocked }) => blocked)],
    [versus.attackAMinute, each(({ made, seconds }) => (60 * made) / seconds, 1)],
    [say.pace, each(({ game, seconds }) => game.pieces / seconds, 2)],
    [say.longestChain, each(({ game }) => game.longestChain)],
    // From the first piece, as in a solo game and in the viewer.
    [say.time, formatTime(match.ticks - match.rules.timings.countdown)],
  ] as const;
  return (
    <>
      <div class="match-score">
        <div>
          <p class="final-score">{each(({ wins }) => wins)}</p>
          <p class="label">
            {wells.map((well, position) => (
              <span key={well} data-well={position}>
                <bdi>{nameOfPlayer(well, setup)}</bdi>
              </span>
            ))}
          </p>
        </div>
        {rung && <Bubble rung={rung} occasion={hostResult} turn={runner.recorder.seed} />}
        {rung && <HostPortrait rung={rung} mood={hostResult} />}
      </div>
      <Floors report={{ ...report, sides }} />
      <Figures figures={figures} />
    </>
  );
}

/** A chart with only low floors does not make them look high. */
const MIN_SCALE = 6;

/** The floors through the match, with a line between rounds. Nothing if none rose. */
function Floors({ report: { sides, roundStarts, ticks } }: { readonly report: MatchReport }) {
  const heights = sides.flatMap(({ floors }) => floors.map(({ rows }) => rows));
  if (!heights.some(Boolean)) return null;
  const highest = Math.max(MIN_SCALE, ...heights);
  return (
    <figure class="floors">
      <svg aria-hidden="true" viewBox={`0 ${-highest} ${ticks} ${highest}`} preserveAspectRatio="none">
        <path class="rounds" d={roundStarts.map((tick) => `M${tick} 0V${-highest}`).join("")} />
        {sides.map(({ floors }, position) => (
          <path
            key={position}
            data-well={position}
            d={`M0 0${floors.map(({ tick, rows }) => `H${tick}V${-rows}`).join("")}H${ticks}V0`}
          />
        ))}
      </svg>
      <figcaption class="note">{messages.value.versus.floors}</figcaption>
    </figure>
  );
}
