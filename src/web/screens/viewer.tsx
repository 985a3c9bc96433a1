import { useLayoutEffect, useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Replay } from "../../replay/replay.ts";
import { makeReplayLink } from "../../replay/replay-file.ts";
import { openInEditor } from "../editor/open.ts";
import { messages } from "../language/current.ts";
import { nameOfGame } from "../language/puzzles.ts";
import { formatTime } from "../language/times.ts";
import { goBack, openGame, openReview, screen } from "../navigation.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Menu } from "../parts/menu.tsx";
import {
  createViewing,
  runOrStop,
  runViewing,
  seekTo,
  setupFromHere,
  stepByPiece,
  stepByTick,
  type Viewing,
} from "../play/viewing.ts";
import { saveReplayFile } from "../records/files.ts";
import { viewport } from "../viewport.ts";
import { buttonSize, RunButton, SpeedButton, shortcutsOf, Theatre, useAudience } from "./theatre.tsx";

/** In buttons. A narrower window takes them in two lines. */
const ROOM_FOR_ONE_LINE = 12.7;

export function Viewer() {
  return screen.value.kind === "replay" ? <ReplayScreen replay={screen.value.replay} /> : null;
}

function ReplayScreen({ replay }: { readonly replay: Replay }) {
  const say = messages.value.viewer;
  const viewing = useMemo(() => createViewing(replay), [replay]);
  const { play } = viewing.shown.value;
  const isRunning = viewing.isRunning.value;
  useLayoutEffect(() => (isRunning ? runViewing(viewing) : undefined), [viewing, isRunning]);
  useAudience(play, viewing.isRunning, viewing.speed);
  return (
    <main>
      <h1 class="unseen">{say.heading}</h1>
      <Theatre
        name={`${say.heading} · ${nameOfGame(replay)}`}
        play={play}
        lines={viewport.value.width < ROOM_FOR_ONE_LINE * buttonSize() ? 3 : 2}
      >
        <Deck viewing={viewing} />
      </Theatre>
    </main>
  );
}

function Deck({ viewing }: { readonly viewing: Viewing }) {
  const { viewer: say, files, review } = messages.value;
  const { replay, speed, isRunning } = viewing;
  const shortcuts = shortcutsOf(speed, {
    Space: () => runOrStop(viewing),
    Comma: () => stepByTick(viewing, -1),
    Period: () => stepByTick(viewing, 1),
    PageUp: () => stepByPiece(viewing, -1),
    PageDown: () => stepByPiece(viewing, 1),
  });
  const link = () => `${location.origin}${location.pathname}#replay=${makeReplayLink(replay)}`;
  return (
    <Menu onBack={goBack} intercept={shortcuts}>
      <Timeline viewing={viewing} />
      <div class="transport" data-row>
        <IconButton icon="pieceBack" label={say.pieceBack} onPress={() => stepByPiece(viewing, -1)} />
        <IconButton icon="tickBack" label={say.tickBack} onPress={() => stepByTick(viewing, -1)} />
        <RunButton isRunning={isRunning.value} onPress={() => runOrStop(viewing)} />
        <IconButton icon="tickOn" label={say.tickOn} onPress={() => stepByTick(viewing, 1)} />
        <IconButton icon="pieceOn" label={say.pieceOn} onPress={() => stepByPiece(viewing, 1)} />
        <SpeedButton speed={speed} />
      </div>
      <div class="transport" data-row>
        <Button onPress={() => openGame(setupFromHere(viewing))}>{say.playOn}</Button>
        <IconButton icon="graph" label={review.heading} onPress={() => openReview(replay)} />
        <IconButton icon="drop" label={files.saveReplay} onPress={() => saveReplayFile(replay)} />
        <CopyButton isSmall label={files.copyLink} text={link} />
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
      <IconButton icon="cross" label={messages.value.back} onPress={goBack} />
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
      {replay.rules.versus === null && (
        <IconButton
          icon="edit"
          label={messages.value.editor.open}
          onPress={() => openInEditor(viewing.shown.value.play.game, replay.title)}
        />
      )}
    </div>
  );
}
