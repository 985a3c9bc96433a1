// A party's wells. They keep one order in the page, the page's own first, and the styles place each by its role.

import type { ComponentChildren } from "preact";
import { itemAt } from "../../engine/lists.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { sharesScreen } from "../../modes/seats.ts";
import { viewport } from "../browser/viewport.ts";
import { type GameView, ownFirst } from "../gameplay/game-view.ts";
import type { WellView } from "../gameplay/well-view.ts";
import type { PartyLayout } from "../render/party-layout.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import { inkOf, Portrait } from "../ui/portrait.tsx";
import { type Extras, MeteredWell, NextPanel, Referee } from "./duel-wells.tsx";
import { Flights } from "./flights.tsx";
import { moodOf } from "./match-panels.tsx";
import { wellStyle } from "./solo-well.tsx";
import type { WellProps } from "./well.tsx";
import { partyWords } from "./words.ts";

/** In rem. */
const NEXT_JEWEL = { across: 1.9, upright: 1.55, equal: 1.3, crowd: 0.5 };
/** In cells. Among wells that are alike, the next piece must fit above the rim. */
const MAX_NEXT_JEWEL = 0.8;

/** The places on the screen that the styles have, for one player's view. */
type Area = "own" | "target" | "attacker" | "afterTarget" | "beforeAttacker";

interface PartyWellsProps extends Extras {
  readonly view: GameView;
  readonly layout: PartyLayout;
  /** Shown beside the clock. */
  readonly children?: ComponentChildren;
}

/** The wells in the order of the ring, starting with the page's own. */
function ringFromOwn({ runner, own, wells }: GameView): WellView[] {
  const ring = runner.state.match?.ring ?? [];
  const start = ring.indexOf(own.index);
  return [...ring.slice(start), ...ring.slice(0, start)].map((well) => itemAt(wells, well));
}

/** With two wells left the attacker is the target too, so a well that is out takes the attacker's area. */
function areaOf(view: GameView, well: WellView): Area {
  const { own } = view;
  const [target, attacker] = [own.hud.target.value, own.hud.attacker.value];
  if (well === own) return "own";
  if (well.index === target) return "target";
  if (well.index === attacker) return "attacker";
  const others = ringFromOwn(view).filter(({ index }) => ![own.index, target, attacker].includes(index));
  return itemAt(["afterTarget", "beforeAttacker", "attacker"] as const, others.indexOf(well));
}

export function PartyWells({ view, layout, children, ...extras }: PartyWellsProps) {
  const ring = ringFromOwn(view);
  // As in a duel, the first of several people has the arrow keys, and so the last well.
  const row = sharesScreen(view.setup) ? [...ring.slice(1), view.own] : ring;
  return (
    <div
      class={`arena party ${layout.arrangement}`}
      style={{ "--across": "columns" in layout ? layout.columns : undefined }}
    >
      {ownFirst(view).map((well) => (
        <PartyWell
          key={well.index}
          view={view}
          well={well}
          layout={layout}
          order={row.indexOf(well)}
          {...extras}
        />
      ))}
      <Flights view={view} />
      <Referee view={view}>{children}</Referee>
    </div>
  );
}

interface PartyWellProps extends WellProps, Extras {
  readonly view: GameView;
  readonly layout: PartyLayout;
  readonly order: number;
}

function PartyWell({ view, well, layout, order, inWell, inCorner }: PartyWellProps) {
  const { setup, own } = view;
  const name = nameOfPlayer(well.index, setup);
  const isOut = well.hud.place.value !== null;
  const role = roleOf(own, well);
  const isGrid = "columns" in layout;
  const fit = isGrid || well === own ? layout.own : role === null ? layout.other : layout.neighbour;
  const isPerson = setup.seats[well.index]?.kind === "person";
  const maxNextJewel = isGrid ? (MAX_NEXT_JEWEL * fit.cell) / viewport.value.rem : Infinity;
  return (
    <section
      class={isOut && well.hud.place.value !== 1 ? "seat out" : "seat"}
      data-area={isGrid ? undefined : areaOf(view, well)}
      data-role={isGrid ? undefined : role}
      aria-label={name}
      style={{ ...wellStyle(setup.rules, fit), ...inkOf(well.index), order }}
    >
      <header>
        <Player view={view} well={well} />
        {isGrid ? !isOut && <Rivals view={view} well={well} /> : role && <RoleTag role={role} name={name} />}
      </header>
      <MeteredWell well={well} fit={fit} inWell={inWell} />
      {isPerson && (
        <div class="corner">
          <NextPanel well={well} size={Math.min(NEXT_JEWEL[layout.arrangement], maxNextJewel)} />
          {inCorner?.(well)}
        </div>
      )}
    </section>
  );
}

type Role = "target" | "attacker" | "lastRival";

/** What this well is to the page's own. */
function roleOf({ hud }: WellView, { index, hud: { place } }: WellView): Role | null {
  const [isTarget, isAttacker] = [hud.target.value === index, hud.attacker.value === index];
  if (place.value !== null) return null;
  if (isTarget) return isAttacker ? "lastRival" : "target";
  return isAttacker ? "attacker" : null;
}

function RoleTag({ role, name }: { readonly role: Role; readonly name: string }) {
  // A new key plays the tag's entrance again, so a change of neighbour is noticed.
  return (
    <p key={role} class="role" role="status">
      <span class="unseen">{name}: </span>
      {partyWords.value[role]}
    </p>
  );
}

function Player({ view: { setup, wells }, well }: WellProps & { readonly view: GameView }) {
  return (
    <p class="player">
      <Portrait
        seat={itemAt(setup.seats, well.index)}
        mood={moodOf(well, itemAt(wells, well.hud.attacker.value))}
      />
      <bdi>{nameOfPlayer(well.index, setup)}</bdi>
    </p>
  );
}

function Rivals({ view: { setup }, well: { hud } }: WellProps & { readonly view: GameView }) {
  const say = partyWords.value;
  const line = (rival: WellIndex, inWords: (name: string) => string, kind = "rival") => (
    <p class={kind} style={inkOf(rival)}>
      {inWords(nameOfPlayer(rival, setup))}
    </p>
  );
  return (
    <>
      {line(hud.attacker.value, say.attackedBy)}
      {line(hud.target.value, say.attacks)}
      {line(hud.attacker.value, say.from, "rival short")}
      {line(hud.target.value, say.to, "rival short")}
    </>
  );
}
