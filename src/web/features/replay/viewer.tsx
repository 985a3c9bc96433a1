import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Replay } from "../../../formats/replay.ts";
import { viewport } from "../../browser/viewport.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { saveReplayFile } from "../../gameplay/download.ts";
import { useViewerSound } from "../../gameplay/playback.ts";
import { replayAddress, replayAtAddress } from "../../gameplay/replay-address.ts";
import { WhenLoaded, withEntries } from "../../gameplay/when-loaded.tsx";
import { LensButton } from "../../hud/lens-button.tsx";
import { buttonSize, RunButton, SpeedButton, shortcutsOf, ViewerLayout } from "../../hud/viewer-layout.tsx";
import { viewerWords } from "../../hud/words.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { fileWords } from "../../ui/language/files.ts";
import { nameOfGame } from "../../ui/language/puzzles.ts";
import { Menu } from "../../ui/menu.tsx";
import { makeAddress, shareUrl } from "../../ui/router/address.ts";
import { address, goBack, goTo } from "../../ui/router/router.ts";
import { reviewWords } from "../review/words.ts";
import type { ReplayPlayer } from "./replay-player.ts";
import {
  createReplayPlayer,
  playOrStop,
  runReplayPlayer,
  setupFromHere,
  stepByPiece,
  stepByTick,
} from "./replay-player.ts";
import { Timeline } from "./timeline.tsx";

/** In buttons. A narrower window takes them in two lines. */
const ROOM_FOR_ONE_LINE = 13.8;

export function Viewer() {
  return (
    <WhenLoaded load={() => withEntries(replayAtAddress(), (replay) => replay)}>
      {(replay) => <ReplayScreen replay={replay} />}
    </WhenLoaded>
  );
}

function ReplayScreen({ replay }: { readonly replay: Replay }) {
  const say = viewerWords.value;
  const player = useMemo(() => createReplayPlayer(replay), [replay]);
  useLayoutEffect(() => runReplayPlayer(player), [player]);
  useViewerSound(player.view);
  return (
    <main>
      <h1 class="unseen">{say.heading}</h1>
      <ViewerLayout
        name={`${say.heading} · ${nameOfGame(replay)}`}
        view={player.view}
        lines={viewport.value.width < ROOM_FOR_ONE_LINE * buttonSize() ? 3 : 2}
      >
        <Deck player={player} />
      </ViewerLayout>
    </main>
  );
}

function Deck({ player }: { readonly player: ReplayPlayer }) {
  const say = viewerWords.value;
  const review = reviewWords.value;
  const files = fileWords.value;
  const { replay, view } = player;
  const shortcuts = shortcutsOf(view, {
    Space: () => playOrStop(player),
    Comma: () => stepByTick(player, -1),
    Period: () => stepByTick(player, 1),
    PageUp: () => stepByPiece(player, -1),
    PageDown: () => stepByPiece(player, 1),
  });
  return (
    <Menu onBack={goBack} intercept={shortcuts}>
      <Timeline player={player} />
      <div class="transport" data-row>
        <IconButton icon="pieceBack" label={say.pieceBack} onPress={() => stepByPiece(player, -1)} />
        <IconButton icon="tickBack" label={say.tickBack} onPress={() => stepByTick(player, -1)} />
        <RunButton view={view} onPress={() => playOrStop(player)} />
        <IconButton icon="tickOn" label={say.tickOn} onPress={() => stepByTick(player, 1)} />
        <IconButton icon="pieceOn" label={say.pieceOn} onPress={() => stepByPiece(player, 1)} />
        <SpeedButton view={view} />
      </div>
      <div class="transport" data-row>
        <Button onPress={() => openGame(setupFromHere(player))}>{say.playOn}</Button>
        <IconButton
          icon="graph"
          label={review.heading}
          onPress={() => goTo({ ...address.peek(), screen: "review" })}
        />
        <IconButton icon="drop" label={files.saveReplay} onPress={() => saveReplayFile(replay)} />
        <CopyButton
          isSmall
          label={files.copyLink}
          text={() => shareUrl(makeAddress(replayAddress(replay)))}
        />
        <LensButton context={view} />
      </div>
    </Menu>
  );
}
