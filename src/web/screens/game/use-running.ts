// What a solo game and a match share while they are played.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { soundGame } from "../../audio/game-sound.ts";
import { createMusic } from "../../audio/music.ts";
import { pollPadsInUse } from "../../input/pads.ts";
import { openGame } from "../../navigation.ts";
import { bindHands } from "../../play/hands.ts";
import { keepGame } from "../../play/keeping.ts";
import { runLoop } from "../../play/loop.ts";
import type { Play } from "../../play/play.ts";

/** Runs, sounds and keeps a game. Spread what it gives on the element round the wells. `cell` is in CSS pixels. */
export function useRunning(play: Play, cell: number) {
  const latestCell = useRef(cell);
  latestCell.current = cell;
  const paused = play.paused.value;
  const playing = !paused && play.ending.value === null;

  useLayoutEffect(
    () => (paused ? undefined : runLoop(play, { poll: pollPadsInUse, restart: () => openGame(play.setup) })),
    [play, paused],
  );
  useLayoutEffect(() => (playing ? bindHands(play, () => latestCell.current) : undefined), [play, playing]);
  useLayoutEffect(() => keepGame(play), [play]);
  const music = useMemo(createMusic, [play.entry]);
  useLayoutEffect(() => soundGame(play, music), [play]);

  // A screen reader leaves the keys to an application that has the focus.
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (playing) ref.current?.querySelector<HTMLElement>(".well")?.focus({ preventScroll: true });
  }, [play, playing]);
  return { class: "field", inert: !playing, ref };
}
