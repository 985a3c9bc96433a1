import type { Game } from "../../engine/game.ts";
import { openScreen } from "../router/router.ts";
import { replace } from "./draft.ts";
import { positionOf } from "./edits.ts";

/** What was in the editor is one undo away. */
export function openInEditor(game: Game, title: string | null): void {
  replace(positionOf(game, title));
  openScreen("editor");
}
