import { useLayoutEffect, useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Replay } from "../../replay/replay.ts";
import { makeReplayLink } from "../../replay/replay-file.ts";
import { soundGame } from "../audio/game-sound.ts";
import { createMusic } from "../audio/music.ts";
import type { Press } from "../input/presses.ts";
import { formatNumber, messages } from "../language/current.ts";
import { formatTime } from "../language/times.ts";
import { goBack, openGame, screen } from "../navigation.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Menu } from "../parts/menu.tsx";
import {
  createViewing,
  runOrStop,
  runViewing,
  SPEEDS,
  seekTo,
  setupFromHere,
  stepByPiece,
  stepByTick,
  type Viewing,
} from "../play/viewing.ts";
import { saveReplayFile } from "../records/files.ts";
import { layoutOf } from "../render/layout.ts";
import { viewport } from "../viewport.ts";
import { Stage, stageStyle } from "./game/stage.tsx";

/** Any faster, and the sounds would run together. */
const FASTEST_WITH_SOUND = 2;

/** In CSS pixels. A narrower window takes the buttons in two lines. */
const ROOM_FOR_ONE_LINE = 560;
const TARGET = 44;

export function Viewer() {
  return screen.value.kind === "replay" ? <ReplayScreen replay={screen.value.replay} /> : null;
}

function ReplayScreen({ replay }: { readonly replay: Replay }) {
  const viewing = useMemo(() => createViewing(replay), [replay]);
  const music = useMemo(createMusic, [replay]);
  const { play } = viewing.shown.value;
  const ending = play.ending.value;
  const isRunning = viewing.isRunning.value;
  const isHeard = isRunning && viewing.speed.value <= FASTEST_WITH_SOUND;
  useLayoutEffect(() => (isRunning ? runViewing(viewing) : undefined), [viewing, isRunning]);
  useLayoutEffect(() => (isHeard ? soundGame(play, music) : undefined), [play, isHeard]);

  const room = viewport.value;
  const lines = room.width < ROOM_FOR_ONE_LINE ? 3 : 2;
  const deck = Math.round(lines * (Math.max(2.9 * room.rem, TARGET) + 0.3 * room.rem));
  const layout = useMemo(
    () => layoutOf(replay.rules, { ...room, height: room.height - deck }, false),
    [replay, room, deck],
  );
  return (
    <main class="viewer" style={{ "--deck": `${deck}px` }}>
      <h1 class={layout.hasArch && layout.panels === "sides" ? "panel label" : "unseen"}>
        {messages.value.viewer.heading}
      </h1>
      <div class={`game cramped panels-${layout.panels}`} style={stageStyle(replay.rules, layout)}>
        <Stage
          play={play}
          layout={layout}
          hints={ending && <p class="panel ending">{messages.value.results.endings[ending]}</p>}
        />
      </div>
      <Deck viewing={viewing} />
    </main>
  );
}

function Deck({ viewing }: { readonly viewing: Viewing }) {
  const { viewer: say, files, back } = messages.value;
  const { replay, speed, isRunning } = viewing;

  function changeSpeed(by: number): void {
    speed.value = SPEEDS.at((SPEEDS.indexOf(speed.value) + by) % SPEEDS.length) ?? 1;
  }

  function intercept({ code }: Press): boolean {
    const shortcuts: Record<string, () => void> = {
      Space: () => runOrStop(viewing),
      Minus: () => changeSpeed(-1),
      Equal: () => changeSpeed(1),
      Comma: () => stepByTick(viewing, -1),
      Period: () => stepByTick(viewing, 1),
      PageUp: () => stepByPiece(viewing, -1),
      PageDown: () => stepByPiece(viewing, 1),
    };
    shortcuts[code]?.();
    return code in shortcuts;
  }

  const link = () => `${location.origin}${location.pathname}#replay=${makeReplayLink(replay)}`;
  return (
    <Menu onBack={goBack} intercept={intercept}>
      <Timeline viewing={viewing} />
      <div class="transport" data-row>
        <IconButton icon="pieceBack" label={say.pieceBack} onPress={() => stepByPiece(viewing, -1)} />
        <IconButton icon="tickBack" label={say.tickBack} onPress={() => stepByTick(viewing, -1)} />
        <IconButton
          first
          icon={isRunning.value ? "pause" : "play"}
          label={isRunning.value ? say.pause : say.play}
          onPress={() => runOrStop(viewing)}
        />
        <IconButton icon="tickOn" label={say.tickOn} onPress={() => stepByTick(viewing, 1)} />
        <IconButton icon="pieceOn" label={say.pieceOn} onPress={() => stepByPiece(viewing, 1)} />
        <button type="button" class="button speed" title={say.speed} onClick={() => changeSpeed(1)}>
          <span class="unseen">{say.speed} </span>
          {{ 0.25: "¼", 0.5: "½" }[speed.value] ?? formatNumber(speed.value)}×
        </button>
      </div>
      <div class="transport" data-row>
        <Button onPress={() => openGame(setupFromHere(viewing))}>{say.playOn}</Button>
        <IconButton icon="drop" label={files.saveReplay} onPress={() => saveReplayFile(replay)} />
        <CopyButton isSmall label={files.copyLink} text={link} />
        <IconButton icon="cross" label={back} onPress={goBack} />
      </div>
    </Menu>
  );
}

function Timeline({ viewing }: { readonly viewing: Viewing }) {
  const { replay, survey } = viewing;
  const at = viewing.at.value;
  const time = (ticks: number) => formatTime(Math.max(ticks - (survey.pieceStarts[0] ?? 0), 0));
  // Taller for a longer chain.
  const marks = useMemo(
    () => survey.chains.map(({ at, steps }) => `M${at} 8v${-Math.min(steps, 8)}`).join(""),
    [survey],
  );
  return (
    <div class="timeline" data-row>
      <span aria-hidden="true">{time(at)}</span>
      <div>
        <svg aria-hidden="true" viewBox={`0 0 ${replay.ticks || 1} 8`} preserveAspectRatio="none">
          <path d={marks} />
        </svg>
        <input
          type="range"
          max={replay.ticks}
          value={at}
          data-stride={5 * TICKS_PER_SECOND}
          aria-label={messages.value.viewer.timeline(survey.chains.length)}
          aria-valuetext={time(at)}
          style={{ "--filled": `${(100 * at) / (replay.ticks || 1)}%` }}
          onInput={({ currentTarget }) => seekTo(viewing, currentTarget.valueAsNumber)}
        />
      </div>
      <span aria-hidden="true">{time(replay.ticks)}</span>
    </div>
  );
}
