import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Replay } from "../../replay/replay.ts";
import { makeReplayLink } from "../../replay/replay-file.ts";
import { messages } from "../language/current.ts";
import { nameOfGame } from "../language/puzzles.ts";
import { goBack, openGame, openReview, screen } from "../navigation.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Menu } from "../parts/menu.tsx";
import {
  createViewing,
  runOrStop,
  runViewing,
  setupFromHere,
  stepByPiece,
  stepByTick,
  type Viewing,
} from "../play/viewing.ts";
import { saveReplayFile } from "../records/files.ts";
import { viewport } from "../viewport.ts";
import { buttonSize, RunButton, SpeedButton, shortcutsOf, Theatre, useAudience } from "./theatre.tsx";
import { Timeline } from "./timeline.tsx";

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
