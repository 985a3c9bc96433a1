import { useMemo } from "preact/hooks";
import type { Match } from "../../engine/match.ts";
import { winnerOf } from "../../engine/match.ts";
import { WELLS } from "../../engine/pair.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { MatchReport } from "../../runner/match-report.ts";
import { reportMatch } from "../../runner/match-report.ts";
import type { GameView } from "../game/game-view.ts";
import { formatNumber, messages } from "../language/current.ts";
import { nameOfPlayer } from "../language/players.ts";
import { formatTime } from "../language/times.ts";
import { Face } from "../ui/face.tsx";
import { Figures } from "../ui/figures.tsx";

/** The rounds, and each player's figures. The first player's come first, as in Records. */
export function MatchOutcome({
  view: { setup, runner },
  match,
}: {
  readonly view: GameView;
  readonly match: Match;
}) {
  const { results: say, versus } = messages.value;
  const report = useMemo(() => reportMatch(runner.recorder), [runner]);
  const seconds = Math.max(report.ticksInPlay, 1) / TICKS_PER_SECOND;
  const both = (figureOf: (well: WellIndex) => number, places = 0) =>
    WELLS.map((well) => formatNumber(Number(figureOf(well).toFixed(places)))).join(" – ");
  const figures = [
    [versus.rowsSent, both((well) => report.sides[well].sent)],
    [versus.rowsBlocked, both((well) => report.sides[well].blocked)],
    [versus.attackAMinute, both((well) => (60 * report.sides[well].made) / seconds, 1)],
    [say.pace, both((well) => match.sides[well].game.pieces / seconds, 2)],
    [say.longestChain, both((well) => match.sides[well].game.longestChain)],
    // From the first piece, as in a solo game and in the viewer.
    [say.time, formatTime(match.ticks - match.rules.timings.countdown)],
  ] as const;
  return (
    <>
      <div class="match-score">
        <div>
          <p class="final-score">{both((well) => match.sides[well].wins)}</p>
          <p class="label">
            {WELLS.map((well) => (
              <span key={well} data-well={well}>
                <bdi>{nameOfPlayer(well, setup)}</bdi>
              </span>
            ))}
          </p>
        </div>
        {setup.opponent && <Face opponent={setup.opponent} mood={winnerOf(match) === 1 ? "won" : "lost"} />}
      </div>
      <Floors report={report} />
      <Figures figures={figures} />
    </>
  );
}

/** A chart with only low floors does not make them look high. */
const LEAST_SCALE = 6;

/** Both floors through the match, with a line between rounds. Nothing if neither rose. */
function Floors({ report: { sides, roundStarts, ticks } }: { readonly report: MatchReport }) {
  const heights = sides.flatMap(({ floors }) => floors.map(({ rows }) => rows));
  if (!heights.some(Boolean)) return null;
  const highest = Math.max(LEAST_SCALE, ...heights);
  return (
    <figure class="floors">
      <svg aria-hidden="true" viewBox={`0 ${-highest} ${ticks} ${highest}`} preserveAspectRatio="none">
        <path class="rounds" d={roundStarts.map((tick) => `M${tick} 0V${-highest}`).join("")} />
        {WELLS.map((well) => (
          <path
            key={well}
            data-well={well}
            d={`M0 0${sides[well].floors.map(({ tick, rows }) => `H${tick}V${-rows}`).join("")}H${ticks}V0`}
          />
        ))}
      </svg>
      <figcaption class="note">{messages.value.versus.floors}</figcaption>
    </figure>
  );
}
