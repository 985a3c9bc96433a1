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
import { viewport } from "../viewport.ts";
import { Stage, stageStyle } from "./game/stage.tsx";

/** Any faster, and the sounds would run together. */
const FASTEST_WITH_SOUND = 2;

/** In CSS pixels. */
const TARGET = 44;

interface TheatreProps {
  readonly name: string;
  readonly play: Play;
  /** How many lines of buttons the deck has. */
  readonly lines: number;
  readonly children: ComponentChildren;
}

export function Theatre({ name, play, lines, children }: TheatreProps) {
  const { rules } = play.game;
  const ending = play.ending.value;
  const room = viewport.value;
  const deck = Math.round(lines * (Math.max(2.9 * room.rem, TARGET) + 0.3 * room.rem));
  const layout = useMemo(
    () => layoutOf(rules, { ...room, height: room.height - deck }, false),
    [rules, room, deck],
  );
  const endingSign = ending && <p class="panel ending">{messages.value.results.endings[ending]}</p>;
  return (
    <div class="theatre" style={{ "--deck": `${deck}px` }}>
      <div class={`game cramped panels-${layout.panels}`} style={stageStyle(rules, layout)}>
        <Stage play={play} layout={layout} name={name} hints={endingSign} />
      </div>
      {children}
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
