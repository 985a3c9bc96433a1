import type { Seat } from "../../../engine/rules.ts";
import { messages } from "../../language/current.ts";
import { nameOfPlayer } from "../../language/players.ts";
import { formatTime } from "../../language/times.ts";
import { useLiveText } from "../../parts/use-live.ts";
import type { Play } from "../../play/play.ts";
import type { Fit } from "../../render/layout.ts";
import type { MatchLayout } from "../../render/match-layout.ts";
import { Frame } from "../game/frame.tsx";
import { OrderButton } from "../game/game-buttons.tsx";
import { NextPiece } from "../game/next-panels.tsx";
import { wellStyle } from "../game/stage.tsx";
import { AttackButton, Meter, Nameplate } from "./corner.tsx";
import { Coaching, Signs } from "./signs.tsx";

/** In rem. */
const NEXT_JEWEL = 1.9;

interface ArenaProps {
  readonly play: Play;
  readonly layout: MatchLayout;
  /** False where it is only watched. */
  readonly isPlayed?: boolean;
}

/** A match's two wells, the first player's first. */
export function Arena({ play, layout: { arrangement, wells }, isPlayed = false }: ArenaProps) {
  const isShared = play.setup.opponent === null;
  return (
    <div class={`arena ${arrangement} ${isShared ? "shared" : ""}`}>
      <Seated play={play} seat={0} fit={wells[0]} hasHands={isPlayed} />
      {play.rival && <Seated play={play.rival} seat={1} fit={wells[1]} hasHands={isPlayed && isShared} />}
      <div class="referee game-buttons">
        <Clock play={play} />
        {isPlayed && <OrderButton play={play} order="pause" />}
        <span hidden data-testid="score">
          {play.game.score}
        </span>
      </div>
    </div>
  );
}

function Clock({ play }: { readonly play: Play }) {
  const time = useLiveText(play.readout.clock, (ticks) => formatTime(ticks ?? 0));
  return <span role="timer" ref={time} />;
}

interface SeatedProps {
  readonly play: Play;
  readonly seat: Seat;
  readonly fit: Fit;
  /** Whether a person plays it now. */
  readonly hasHands: boolean;
}

function Seated({ play, seat, fit, hasHands }: SeatedProps) {
  const isOnRight = seat === (play.setup.opponent === null ? 0 : 1);
  return (
    <section
      class={isOnRight ? "seat mirrored" : "seat"}
      aria-label={nameOfPlayer(seat, play.setup.opponent)}
      style={wellStyle(play.game.rules, fit)}
    >
      <div class="stage">
        <Frame play={play} layout={fit}>
          <Signs play={play} />
          {hasHands && <Coaching play={play} seat={seat} />}
        </Frame>
      </div>
      <Meter play={play} />
      <div class="corner">
        <Nameplate play={play} seat={seat} />
        <div class="panel next">
          <p class="label">{messages.value.game.next}</p>
          <NextPiece play={play} size={NEXT_JEWEL} />
        </div>
        {hasHands && <AttackButton play={play} seat={seat} />}
      </div>
    </section>
  );
}
