// What the viewer and Watch share: a game that is only looked at, over a deck of buttons.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { soundGame } from "../audio/game-sound.ts";
import { createMusic } from "../audio/music.ts";
import { formatNumber, messages } from "../language/current.ts";
import { listen } from "../listen.ts";
import { IconButton } from "../parts/button.tsx";
import type { Play } from "../play/play.ts";
import { changeSpeed } from "../play/show.ts";
import { layoutOf } from "../render/layout.ts";
import { matchLayoutOf } from "../render/match-layout.ts";
import { type Viewport, viewport } from "../viewport.ts";
import { Stage, stageStyle } from "./game/stage.tsx";
import { Arena } from "./match/arena.tsx";

/** Any faster, and the sounds would run together. */
const FASTEST_WITH_SOUND = 2;

/** In CSS pixels. */
const TARGET = 44;

/** In CSS pixels, as the styles make it. */
export function buttonSize(): number {
  return Math.max(2.9 * viewport.value.rem, TARGET);
}

interface TheatreProps {
  readonly name: string;
  readonly play: Play;
  /** How many lines of buttons the deck has. */
  readonly lines: number;
  readonly children: ComponentChildren;
}

export function Theatre({ name, play, lines, children }: TheatreProps) {
  const whole = viewport.value;
  const deck = Math.round(lines * (buttonSize() + 0.3 * whole.rem));
  const room = useMemo(() => ({ ...whole, height: whole.height - deck }), [whole, deck]);
  return (
    <div class="theatre" style={{ "--deck": `${deck}px` }}>
      {play.match ? <TwoWells play={play} room={room} /> : <OneWell play={play} room={room} name={name} />}
      {children}
    </div>
  );
}

interface WellsProps {
  readonly play: Play;
  readonly room: Viewport;
}

function OneWell({ play, room, name }: WellsProps & { readonly name: string }) {
  const { rules } = play.game;
  const layout = useMemo(() => layoutOf(rules, room, false), [rules, room]);
  const ending = play.ending.value;
  const sign = ending && <p class="panel ending">{messages.value.results.endings[ending]}</p>;
  return (
    <div class={`game cramped panels-${layout.panels}`} style={stageStyle(rules, layout)}>
      <Stage play={play} layout={layout} name={name} hints={sign} />
    </div>
  );
}

function TwoWells({ play, room }: WellsProps) {
  const { rules, opponent } = play.setup;
  const layout = useMemo(() => matchLayoutOf(rules, room, opponent !== null, false), [rules, room, opponent]);
  return (
    <div class="game">
      <Arena play={play} layout={layout} />
    </div>
  );
}

/** Sounds the game while it runs, and stops it when the tab is hidden. */
export function useAudience(play: Play, isRunning: Signal<boolean>, speed: Signal<number>): void {
  const music = useMemo(createMusic, []);
  const isHeard = isRunning.value && speed.value <= FASTEST_WITH_SOUND;
  useLayoutEffect(() => (isHeard ? soundGame(play, music) : undefined), [play, isHeard]);
  useLayoutEffect(
    () =>
      listen("visibilitychange", () => {
        if (document.hidden) isRunning.value = false;
      }),
    [isRunning],
  );
}

export function RunButton({
  isRunning,
  onPress,
}: {
  readonly isRunning: boolean;
  readonly onPress: () => void;
}) {
  const name = isRunning ? "pause" : "play";
  return <IconButton first icon={name} label={messages.value.viewer[name]} onPress={onPress} />;
}

export function SpeedButton({ speed }: { readonly speed: Signal<number> }) {
  const label = messages.value.viewer.speed;
  return (
    <button type="button" class="button speed" title={label} onClick={() => changeSpeed(speed, 1)}>
      <span class="unseen">{label} </span>
      {{ 0.25: "¼", 0.5: "½" }[speed.value] ?? formatNumber(speed.value)}×
    </button>
  );
}

/** For a menu's `intercept`: the speed's keys, and the screen's own. */
export function shortcutsOf(speed: Signal<number>, own: Record<string, () => void>) {
  const all: typeof own = { Minus: () => changeSpeed(speed, -1), Equal: () => changeSpeed(speed, 1), ...own };
  return ({ code }: { readonly code: string }): boolean => {
    all[code]?.();
    return code in all;
  };
}
