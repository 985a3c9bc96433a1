// What the viewer and Watch share: a game that is only looked at, over a deck of buttons.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Viewport, viewport } from "../browser/viewport.ts";
import type { GameView } from "../gameplay/game-view.ts";
import { toggleLens } from "../gameplay/lens.ts";
import { changeSpeed, cycleSpeed } from "../gameplay/playback.ts";
import { layoutOf } from "../render/layout.ts";
import { IconButton } from "../ui/button.tsx";
import { formatNumber, messages } from "../ui/language/current.ts";
import { MatchWells, useMatchLayout } from "./match-wells.tsx";
import { SoloWell, soloStyle } from "./solo-well.tsx";
import { viewerWords } from "./words.ts";

/** In CSS pixels. */
const TARGET = 44;

/** In CSS pixels, as the styles make it. */
export function buttonSize(): number {
  return Math.max(2.9 * viewport.value.rem, TARGET);
}

interface ViewProps {
  readonly view: GameView;
}

interface ViewerLayoutProps extends ViewProps {
  readonly name: string;
  /** How many lines of buttons the deck has. */
  readonly lines: number;
  readonly children: ComponentChildren;
}

export function ViewerLayout({ name, view, lines, children }: ViewerLayoutProps) {
  const whole = viewport.value;
  const deck = Math.round(lines * (buttonSize() + 0.3 * whole.rem));
  const room = useMemo(() => ({ ...whole, height: whole.height - deck }), [whole, deck]);
  return (
    <div class="viewer" style={{ "--deck": `${deck}px` }}>
      {view.wells.length > 1 ? (
        <ManyWells view={view} room={room} />
      ) : (
        <OneWell view={view} room={room} name={name} />
      )}
      {children}
    </div>
  );
}

interface WellsProps extends ViewProps {
  readonly room: Viewport;
}

function OneWell({ view, room, name }: WellsProps & { readonly name: string }) {
  const { rules } = view.setup;
  const layout = useMemo(() => layoutOf(rules, room, false), [rules, room]);
  const ending = view.ending.value;
  const sign = ending && <p class="panel ending">{messages.value.results.endings[ending]}</p>;
  return (
    <div class={`game cramped panels-${layout.panels}`} style={soloStyle(rules, layout)}>
      <SoloWell well={view.own} layout={layout} name={name} inWell={sign} />
    </div>
  );
}

function ManyWells({ view, room }: WellsProps) {
  const layout = useMatchLayout(view, room, false);
  return (
    <div class="game">
      <MatchWells view={view} layout={layout} />
    </div>
  );
}

export function RunButton({ view, onPress }: ViewProps & { readonly onPress: () => void }) {
  const name = view.status.value === "running" ? "pause" : "play";
  return <IconButton first icon={name} label={viewerWords.value[name]} onPress={onPress} />;
}

export function SpeedButton({ view }: ViewProps) {
  const { speed } = view;
  const label = viewerWords.value.speed;
  return (
    <button type="button" class="button speed" title={label} onClick={() => cycleSpeed(view)}>
      <span class="unseen">{label} </span>
      {{ 0.25: "¼", 0.5: "½" }[speed.value] ?? formatNumber(speed.value)}×
    </button>
  );
}

/** For a menu's `intercept`: the speed's keys, and the screen's own. */
export function shortcutsOf(view: GameView, own: Record<string, () => void>) {
  const all: typeof own = {
    Minus: () => changeSpeed(view, -1),
    Equal: () => changeSpeed(view, 1),
    KeyL: () => toggleLens(view),
    ...own,
  };
  return ({ code }: { readonly code: string }): boolean => {
    all[code]?.();
    return code in all;
  };
}
