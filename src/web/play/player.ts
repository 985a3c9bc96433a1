import { type Signal, signal } from "@preact/signals";
import type { Trace } from "../../bot/trace.ts";
import type { Side } from "../../engine/crush.ts";
import type { Game, GameEvent } from "../../engine/game.ts";
import { type Controls, createControls, pieceLocked } from "../input/controls.ts";
import type { Undo } from "../listen.ts";
import { createScene, followTick, type Scene } from "../render/scene.ts";
import { type Cue, createLookout, cuesOf, type Lookout } from "./cues.ts";
import { createReadout, type Readout, updateReadout } from "./readout.ts";

/** Why the solver has no move to show. */
export type NoHelp = "none" | "tooLarge" | "failed";

/** A puzzle's hint shows its column first. */
export type Hint = { readonly kind: "column" | "move"; readonly trace: Trace } | { readonly kind: NoHelp };

/** One well on the page, with the hands and the picture that belong to it. */
export interface Player {
  readonly game: Game;
  /** Null in a solo game. */
  readonly side: Side | null;
  readonly controls: Controls;
  readonly scene: Scene;
  readonly lookout: Lookout;
  readonly followers: Set<(cue: Cue) => void>;
  readonly readout: Readout;
  readonly hint: Signal<Hint | null>;
}

/** With a picture that remembers nothing. */
export function createPlayer(game: Game, side: Side | null): Player {
  const controls = createControls();
  const scene = createScene(game);
  return {
    game,
    side,
    controls,
    scene,
    lookout: createLookout(null),
    followers: new Set(),
    readout: createReadout(game, side, controls, scene),
    hint: signal(null),
  };
}

/** Call once for each tick, with its events. */
export function followEvents(player: Player, events: readonly GameEvent[]): void {
  const { game, side, controls, scene, readout } = player;
  const cues = cuesOf(player.lookout, game, events, side);
  followTick(scene, game, cues);
  for (const cue of cues) {
    if (cue.kind === "lock") {
      pieceLocked(controls);
      player.hint.value = null;
    }
    tell(player, cue);
  }
  updateReadout(readout, game, side, controls, scene);
}

/** It stays until the piece has locked. */
export function showHint(player: Player, hint: Hint): void {
  player.hint.value = hint;
  tell(player, { kind: "hint" });
}

export function tell({ followers }: Player, cue: Cue): void {
  for (const follow of followers) follow(cue);
}

export function followCues({ followers }: Player, follow: (cue: Cue) => void): Undo {
  followers.add(follow);
  return () => followers.delete(follow);
}
