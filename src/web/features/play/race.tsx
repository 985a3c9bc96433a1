import { useLayoutEffect, useMemo } from "preact/hooks";
import { recordingOfGhost } from "../../../formats/ghost.ts";
import { summaryFields } from "../../../formats/summary.ts";
import { playUntil, startPlayback } from "../../../formats/tape.ts";
import { measureOf, meritOf, type Totals, tableOf } from "../../../modes/ranking.ts";
import type { Ghost } from "../../../modes/setup.ts";
import { tapeSources } from "../../../runner/source.ts";
import { viewport } from "../../browser/viewport.ts";
import { createGameView } from "../../gameplay/game-view.ts";
import { replayOfGame, summaryOf } from "../../gameplay/played-game.ts";
import { raceAddress, raceOwnGame } from "../../gameplay/replay-address.ts";
import type { WellView } from "../../gameplay/well-view.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { wellStyle } from "../../hud/solo-well.tsx";
import { Well } from "../../hud/well.tsx";
import { fitOf, type Layout } from "../../render/layout.ts";
import { allGames } from "../../storage/history.ts";
import { settings } from "../../storage/settings.ts";
import { ranked } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { formatMerit, formatSigned } from "../../ui/language/times.ts";
import { makeAddress, shareUrl } from "../../ui/router/address.ts";
import { replaceScreen } from "../../ui/router/router.ts";
import { followRace } from "./ghost.ts";
import { raceWords } from "./words.ts";

/** In rem: the room for the ghost's well. `race.css` leaves it. */
const GHOST_ROOM = {
  sides: { across: 12.4, taken: 25.5 },
  strip: { across: 4.9, taken: 31 },
  besideNext: { across: 7.6, taken: 11 },
};
/** In CSS pixels: up to this height, `race.css` has the ghost beside the next piece. */
const LOW_WINDOW = 460;
const MIN_HEIGHT = 7;
const MAX_HEIGHT = 18;

function nameOfGhost({ name }: Ghost): string {
  return name ?? raceWords.value.friend;
}

interface RaceProps extends GameProps {
  readonly ghost: Ghost;
}

export function GhostPanel({ game, ghost, layout }: RaceProps & { readonly layout: Layout }) {
  const { setup, runner } = game.view;
  const recording = useMemo(() => recordingOfGhost(ghost, runner.recorder), [game]);
  const { rules, seed } = recording;
  const view = useMemo(() => createGameView({ ...setup, rules }, seed, tapeSources(recording)), [recording]);
  useLayoutEffect(() => followRace(view, recording, game.view), [view]);
  const { height, rem, pixelRatio } = viewport.value;
  const hasCorner = height <= LOW_WINDOW && !settings.value.touchButtons;
  const { across, taken } =
    GHOST_ROOM[layout.panels !== "sides" ? "strip" : hasCorner ? "besideNext" : "sides"];
  const down = Math.min(Math.max(height / rem - taken, MIN_HEIGHT), MAX_HEIGHT);
  const fit = fitOf(rules, across * rem, down * rem, false, pixelRatio);
  return (
    <section class="panel ghost" style={wellStyle(rules, fit)}>
      <h2 class="label">
        <bdi>{nameOfGhost(ghost)}</bdi>
      </h2>
      <div class="ghost-well">
        <Well well={view.own} cell={fit.cellInDevicePixels} />
      </div>
      <Gap own={game.view.own} ghost={view.own} />
    </section>
  );
}

/** How far ahead the player is: in points, in jewels where the clock decides, or in steps of a chain. */
function Gap({ own, ghost }: { readonly own: WellView; readonly ghost: WellView }) {
  const measure = measureOf(own.context.setup.mode);
  const figure = ({ score: "score", time: "jewels", chain: "longestChain" } as const)[measure];
  const gap = own.hud[figure].value - ghost.hud[figure].value;
  return (
    <p class={gap < 0 ? "gap behind" : "gap"}>
      {formatSigned(gap)} <small>{raceWords.value.units[measure](Math.abs(gap))}</small>
    </p>
  );
}

export function RaceOutcome({ game, ghost }: RaceProps) {
  const say = raceWords.value;
  const { versus } = messages.value;
  const theirs = useMemo(() => {
    const recording = recordingOfGhost(ghost, game.view.runner.recorder);
    return summaryFields(game.view.setup, recording.seed, playUntil(startPlayback(recording), recording));
  }, [ghost]);
  const own = summaryOf(game);
  // A game against the clock that was not finished has no time, so its jewels stand in.
  const hasMerit = (totals: Totals) => Number.isFinite(meritOf(totals));
  const inWords = (totals: Totals & { readonly jewels: number }) =>
    hasMerit(totals)
      ? formatMerit(totals)
      : `${formatNumber(totals.jewels)} ${say.units.time(totals.jewels)}`;
  const [mine, other] =
    hasMerit(own) || hasMerit(theirs) ? [meritOf(own), meritOf(theirs)] : [own.jewels, theirs.jewels];
  return (
    <div class="race-outcome">
      <p class="news">{mine === other ? say.tie : mine > other ? say.won : say.lost}</p>
      <Figures
        figures={[
          [versus.you, inWords(own)],
          [nameOfGhost(ghost), inWords(theirs)],
        ]}
      />
    </div>
  );
}

export function ChallengeButton({ game }: GameProps) {
  const say = raceWords.value;
  const url = useMemo(() => shareUrl(makeAddress(raceAddress(replayOfGame(game)))), [game]);
  // A ghost from a leaderboard or from the records has a name, and nobody to answer.
  const isReply = game.view.setup.ghost?.name === null;
  return (
    <CopyButton shares testId="challenge" label={isReply ? say.sendBack : say.challenge} text={() => url} />
  );
}

export function RaceBestButton({ game }: GameProps) {
  const table = tableOf(game.view.setup);
  const best = table === null ? undefined : ranked(allGames(), table).find(({ hasReplay }) => hasReplay);
  if (best === undefined) return null;
  return <Button onPress={() => raceOwnGame(best.id, replaceScreen)}>{raceWords.value.raceBest}</Button>;
}
