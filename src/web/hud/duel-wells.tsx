import type { ComponentChildren } from "preact";
import { itemAt } from "../../engine/lists.ts";
import { isComputer, sharesScreen } from "../../modes/seats.ts";
import { type GameView, ownFirst } from "../gameplay/game-view.ts";
import type { WellView } from "../gameplay/well-view.ts";
import type { Fit } from "../render/layout.ts";
import type { MatchLayout } from "../render/match-layout.ts";
import { messages } from "../ui/language/current.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import { formatTime } from "../ui/language/times.ts";
import { Flights } from "./flights.tsx";
import { Frame } from "./frame.tsx";
import { Host, LivePortrait } from "./host.tsx";
import { Meter, Nameplate, Signs } from "./match-panels.tsx";
import { NextPiece } from "./next-panels.tsx";
import { wellStyle } from "./solo-well.tsx";
import type { WellProps } from "./well.tsx";

/** In rem. */
const NEXT_JEWEL = 1.9;

/** What a played match adds to each well. */
export interface Extras {
  readonly inWell?: ((well: WellView) => ComponentChildren) | undefined;
  readonly underName?: ((well: WellView) => ComponentChildren) | undefined;
  readonly inCorner?: ((well: WellView) => ComponentChildren) | undefined;
}

export function Referee({
  view,
  children,
}: {
  readonly view: GameView;
  readonly children: ComponentChildren;
}) {
  return (
    <div class="referee game-buttons">
      <Clock view={view} />
      {children}
      <span hidden data-testid="score">
        {view.own.hud.score}
      </span>
    </div>
  );
}

/** A well's own clock stops as it goes out. */
function Clock({ view }: { readonly view: GameView }) {
  const running = view.own.hud.place.value === null ? [view.own] : view.wells;
  return <span role="timer">{formatTime(Math.max(...running.map(({ hud }) => hud.clock.value ?? 0)))}</span>;
}

interface DuelWellsProps extends Extras {
  readonly view: GameView;
  readonly layout: MatchLayout;
  /** Shown beside the clock. */
  readonly children?: ComponentChildren;
}

/** A duel's wells, the page's own first. */
export function DuelWells({ view, layout, children, ...extras }: DuelWellsProps) {
  const wells = ownFirst(view);
  const other = itemAt(wells, wells.length - 1);
  const otherSeat = itemAt(view.setup.seats, other.index);
  return (
    <div class={`arena ${layout.arrangement} ${sharesScreen(view.setup) ? "shared" : ""}`}>
      {wells.map((well, position) => (
        <DuelWell
          key={well.index}
          well={well}
          rival={wells.find((other) => other !== well) ?? well}
          fit={position === 0 ? layout.own : layout.other}
          // The first of two people has the arrow keys, which are on the right.
          isOnRight={position === (sharesScreen(view.setup) ? 0 : 1)}
          hasSmallPortrait={position === 0 || layout.host.place === "nameplate"}
          {...extras}
        />
      ))}
      {isComputer(otherSeat) && <Host seat={otherSeat} room={layout.host} well={other} rival={view.own} />}
      <Flights view={view} />
      <Referee view={view}>{children}</Referee>
    </div>
  );
}

/** The well in its frame, and its meter. */
export function MeteredWell({
  well,
  fit,
  inWell,
}: WellProps & Pick<Extras, "inWell"> & { readonly fit: Fit }) {
  return (
    <>
      <div class="well-box" data-index={well.index}>
        <Frame well={well} layout={fit}>
          <Signs well={well} />
          {inWell?.(well)}
        </Frame>
      </div>
      <Meter well={well} />
    </>
  );
}

export function NextPanel({ well, size }: WellProps & { readonly size: number }) {
  return (
    <div class="panel next">
      <p class="label">{messages.value.game.next}</p>
      <NextPiece well={well} size={size} />
    </div>
  );
}

interface DuelWellProps extends WellProps, Extras {
  readonly rival: WellView;
  readonly fit: Fit;
  readonly isOnRight: boolean;
  /** True if a computer player's portrait goes on its nameplate. */
  readonly hasSmallPortrait: boolean;
}

function DuelWell({
  well,
  rival,
  fit,
  inWell,
  underName,
  inCorner,
  isOnRight,
  hasSmallPortrait,
}: DuelWellProps) {
  const { setup } = well.context;
  const seat = itemAt(setup.seats, well.index);
  const portrait = hasSmallPortrait && isComputer(seat) && (
    <LivePortrait rung={seat.rung} well={well} rival={rival} />
  );
  return (
    <section
      class={isOnRight ? "seat mirrored" : "seat"}
      aria-label={nameOfPlayer(well.index, setup)}
      style={wellStyle(setup.rules, fit)}
    >
      <MeteredWell well={well} fit={fit} inWell={inWell} />
      <div class="corner">
        <Nameplate well={well} portrait={portrait}>
          {underName?.(well)}
        </Nameplate>
        <NextPanel well={well} size={NEXT_JEWEL} />
        {inCorner?.(well)}
      </div>
    </section>
  );
}
