import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Replay } from "../../../formats/replay.ts";
import { verify } from "../../../formats/replay.ts";
import { summaryFields } from "../../../formats/summary.ts";
import { measureOf, meritOf, tableOf } from "../../../modes/ranking.ts";
import { dailySeed } from "../../../modes/seed.ts";
import { tapeSeats } from "../../../runner/tape-source.ts";
import { viewport } from "../../browser/viewport.ts";
import type { GameProps } from "../../field/field.tsx";
import { raceGhost } from "../../game/current-game.ts";
import { createGameView } from "../../game/game-view.ts";
import { followRace } from "../../game/ghost.ts";
import { replayOfGame, summaryOf } from "../../game/played-game.ts";
import type { WellView } from "../../game/well-view.ts";
import { formatNumber } from "../../language/current.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatMerit, formatSigned } from "../../language/times.ts";
import type { Layout } from "../../render/layout.ts";
import { fitOf } from "../../render/layout.ts";
import { makeAddress, shareUrl } from "../../router/address.ts";
import { raceAddress, raceOwnGame } from "../../router/replay-address.ts";
import { address, replaceScreen } from "../../router/router.ts";
import { settings } from "../../settings/settings.ts";
import { wellStyle } from "../../stage/stage.tsx";
import { Well } from "../../stage/well.tsx";
import { dailyState } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { ranked } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Figures } from "../../ui/figures.tsx";

/** In rem: the room for the ghost's well. `goals.css` leaves it. */
const GHOST_ROOM = {
  sides: { across: 12.4, taken: 25.5 },
  strip: { across: 4.9, taken: 31 },
  besideNext: { across: 7.6, taken: 11 },
};
/** In CSS pixels: up to this height, `goals.css` has the ghost beside the next piece. */
const LOW_WINDOW = 460;
const LEAST_HEIGHT = 7;
const MOST_HEIGHT = 18;

/** A link's text is anyone's, so it is cut to the length of a player's name. */
function ghostName(): string {
  return [...(address.value.by ?? "")].slice(0, 20).join("") || screenMessages.value.race.friend;
}

interface GhostPanelProps extends GameProps {
  readonly replay: Replay;
  readonly layout: Layout;
}

export function GhostPanel({ game, replay, layout }: GhostPanelProps) {
  const ghost = useMemo(() => createGameView(replay, replay.seed, tapeSeats(replay)), [game, replay]);
  useLayoutEffect(() => followRace(ghost, replay, game.view), [ghost]);
  const { height, rem, pixelRatio } = viewport.value;
  const hasCorner = height <= LOW_WINDOW && !settings.value.touchButtons;
  const { across, taken } =
    GHOST_ROOM[layout.panels !== "sides" ? "strip" : hasCorner ? "besideNext" : "sides"];
  const down = Math.min(Math.max(height / rem - taken, LEAST_HEIGHT), MOST_HEIGHT);
  const fit = fitOf(replay.rules, across * rem, down * rem, false, pixelRatio);
  return (
    <section class="panel ghost" style={wellStyle(replay.rules, fit)}>
      <h2 class="label">
        <bdi>{ghostName()}</bdi>
      </h2>
      <div class="ghost-well">
        <Well well={ghost.wells[0]} cell={fit.cellInDevicePixels} />
      </div>
      <Gap own={game.view.wells[0]} ghost={ghost.wells[0]} />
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
      {formatSigned(gap)} <small>{screenMessages.value.race.units[measure](Math.abs(gap))}</small>
    </p>
  );
}

/** Until the first piece, where this race has the pieces of a Daily that is still to be played. */
export function DailyWarning({ game: { view } }: GameProps) {
  const now = Date.now();
  const isAtStake =
    view.runner.recorder.seed === dailySeed(now) && dailyState(allGames(), now).kind !== "done";
  if (!isAtStake || view.wells[0].hud.piecesPlayed.value > 0 || view.status.value === "paused") return null;
  return (
    <p class="panel lesson" role="alert">
      {screenMessages.value.race.spendsDaily}
    </p>
  );
}

export function RaceOutcome({ game, ghost }: GameProps & { readonly ghost: Replay }) {
  const { race: say, versus } = screenMessages.value;
  const theirs = useMemo(() => summaryFields(game.view.setup, ghost.seed, verify(ghost).end), [ghost]);
  const own = summaryOf(game);
  // A game against the clock that was not finished has no time, so its jewels stand in.
  const hasMerit = (totals: typeof theirs) => Number.isFinite(meritOf(totals));
  const inWords = (totals: typeof theirs) =>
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
          [ghostName(), inWords(theirs)],
        ]}
      />
    </div>
  );
}

export function RaceButtons({ game }: GameProps) {
  const say = screenMessages.value.race;
  const url = useMemo(() => shareUrl(makeAddress(raceAddress(replayOfGame(game)))), [game]);
  const table = tableOf(game.view.setup);
  const best = table === null ? undefined : ranked(allGames(), table).find(({ hasReplay }) => hasReplay);
  const isReply = raceGhost() !== undefined && address.value.by === undefined;
  return (
    <>
      <CopyButton shares testId="challenge" label={isReply ? say.sendBack : say.challenge} text={() => url} />
      {best && <Button onPress={() => raceOwnGame(best.id, replaceScreen)}>{say.raceBest}</Button>}
    </>
  );
}
