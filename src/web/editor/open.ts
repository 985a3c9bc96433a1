import type { Game } from "../../engine/game.ts";
import { openEditor } from "../navigation.ts";
import { edit } from "./draft.ts";
import { positionOf } from "./edits.ts";

/** What was in the editor is one undo away. */
export function openInEditor(game: Game, title: string | null): void {
  edit(positionOf(game, title));
  openEditor();
}
