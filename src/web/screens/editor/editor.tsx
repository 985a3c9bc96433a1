import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Jewel } from "../../../engine/jewel.ts";
import { makePosition, type Position } from "../../../engine/position.ts";
import type { Cell } from "../../../engine/well.ts";
import { draft, edit, redoEdit, undoEdit } from "../../editor/draft.ts";
import { padded, paintPiece, paintWell } from "../../editor/edits.ts";
import { type Frame, framesOf } from "../../editor/frames.ts";
import { useSolver } from "../../editor/use-solver.ts";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { parseLink } from "../../link.ts";
import { listen, undoAll } from "../../listen.ts";
import { goBack, openGameFromHere, openRefusal } from "../../navigation.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { viewport } from "../../viewport.ts";
import { Grid } from "./grid.tsx";
import { applyText, TextDialog, type Typed } from "./text-dialog.tsx";
import { GoalChoice, Palette, PieceButtons, rowsOfPieces } from "./tools.tsx";

const hashOf = (position: Position) => `#position=${encodeURIComponent(makePosition(position))}`;

/** Just as its link would open. */
function play(position: Position): void {
  const link = parseLink(hashOf(position));
  if (link.kind === "game") openGameFromHere(link.setup);
  if (link.kind === "unreadable") openRefusal("game", link.explain);
}

function undoOnItsKey(press: Press): boolean {
  const command = menusNeed(press.code) ? undefined : commandFor(press);
  if (command === "undo") undoEdit();
  if (command === "redo") redoEdit();
  return command === "undo" || command === "redo";
}

/** Paste, and the undo that every editor has. A bad paste opens as text, to be mended. */
function bindShortcuts(onBadPaste: (typed: Typed) => void) {
  return undoAll(
    listen("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      const fault = applyText(text);
      if (fault) onBadPaste({ text, fault });
    }),
    listen("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
      if ((ctrlKey || metaKey) && key.toLowerCase() === "z") (shiftKey ? redoEdit : undoEdit)();
    }),
  );
}

/** In rem. `editor.css` leaves this room. */
function cellFor({ width, height }: Position): number {
  const { width: across, height: down, rem } = viewport.value;
  const isUpright = across <= 0.8 * down;
  return Math.min(
    (across / rem - (isUpright ? 12.4 : 25)) / width,
    (down / rem - (isUpright ? 17.5 : 2)) / height,
    3,
  );
}

export function Editor() {
  const { editor: say, game, commands, files, moreModes, back } = messages.value;
  const { position, past, undone } = draft.value;
  const [brush, setBrush] = useState<Jewel>(1);
  const [typed, setTyped] = useState<Typed | null>(null);
  useLayoutEffect(() => (typed ? undefined : bindShortcuts(setTyped)), [typed]);

  const solved = useSolver(position);
  const solution = typeof solved === "object" ? solved?.solutions[0] : undefined;
  const frames = useMemo(() => framesOf(position, solution ?? []), [position, solution]);
  // Any edit ends the stepping, since it makes new frames.
  const [stepping, setStepping] = useState({ frames, at: -1 });
  const at = stepping.frames === frames ? stepping.at : -1;
  const frame = frames[at];
  const rows = useMemo(
    () => padded(frame?.rows ?? position.board, position.width, position.height),
    [frame, position],
  );
  const pieceRows = useMemo(() => rowsOfPieces(position), [position]);

  const painter =
    (paint: typeof paintWell) =>
    (cell: Cell, jewel = brush, isSameStroke = false) => {
      const before = draft.value.position;
      if (frame) setStepping({ frames, at: -1 });
      else edit(paint(before, cell, jewel), isSameStroke);
      return draft.value.position !== before;
    };
  return (
    <main class="page">
      <div class="editor" inert={typed !== null}>
        <Menu onBack={goBack} intercept={undoOnItsKey}>
          <Grid
            label={say.well}
            rows={rows}
            size={cellFor({ ...position, height: rows.length })}
            onPaint={painter(paintWell)}
          />
          <h1>{say.heading}</h1>
          <Palette brush={brush} onChoose={setBrush} />
          <div class="pieces">
            <p class="label">{game.pieces}</p>
            {position.pieces.length > 0 && (
              <Grid
                label={say.pieces}
                rows={pieceRows}
                size={Math.min(2, 10 / (pieceRows[0]?.length ?? 1))}
                onPaint={painter(paintPiece)}
              />
            )}
            <PieceButtons position={position} />
          </div>
          <GoalChoice position={position} />
          <p class="verdict" role="status">
            {frame ? captionOf(frame) : verdictOf(solved)}
          </p>
          <div class="button-row" data-row>
            <IconButton icon="undo" label={commands.undo} isSpent={past.length === 0} onPress={undoEdit} />
            <IconButton icon="redo" label={commands.redo} isSpent={undone.length === 0} onPress={redoEdit} />
            <IconButton
              icon="tickBack"
              label={say.stepBack}
              isSpent={at < 0}
              onPress={() => setStepping({ frames, at: at - 1 })}
            />
            <IconButton
              icon="tickOn"
              label={say.stepOn}
              isSpent={at + 1 >= frames.length}
              onPress={() => setStepping({ frames, at: at + 1 })}
            />
            <IconButton
              icon="bin"
              label={say.startOver}
              isSpent={position.board.length === 0}
              onPress={() => edit({ ...position, board: [], moves: [] })}
            />
            <CopyButton
              isSmall
              label={files.copyLink}
              text={() => location.origin + location.pathname + hashOf(position)}
            />
          </div>
          <div class="button-row" data-row>
            <Button onPress={() => play(position)}>{moreModes.play}</Button>
            <Button onPress={() => setTyped({ text: makePosition(position), fault: null })}>
              {say.text}
            </Button>
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
      {typed && <TextDialog start={typed} onClose={() => setTyped(null)} />}
    </main>
  );
}

function captionOf({ step }: Frame): string {
  const say = messages.value.editor;
  return step ? say.step(step.number, step.jewels) : say.still;
}

function verdictOf(solved: ReturnType<typeof useSolver>): string {
  const { editor: say, coach } = messages.value;
  if (solved === null) return say.needs;
  if (typeof solved === "string") return solved === "solving" ? say.solving : coach.failed;
  const { length } = solved.solutions;
  if (solved.limit) return length > 1 ? say.verdicts.more(formatNumber(length)) : say.verdicts.open;
  return [say.verdicts.none, say.verdicts.one][length] ?? say.verdicts.many(formatNumber(length));
}
