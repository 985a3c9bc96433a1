import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { padded } from "../../../engine/board.ts";
import { type Jewel, MAGIC_JEWEL } from "../../../engine/jewel.ts";
import type { Position } from "../../../engine/resolve.ts";
import type { Cell } from "../../../engine/well.ts";
import { parseLink } from "../../../formats/link.ts";
import { makePositionLink, parsePositionLink } from "../../../formats/position-link.ts";
import { disposeAll, listen } from "../../browser/events.ts";
import { randomId } from "../../browser/random-id.ts";
import { viewport } from "../../browser/viewport.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { PAD } from "../../storage/bindings.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { ownPuzzles } from "../../storage/shelf.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { causes } from "../../ui/language/causes.ts";
import { messages } from "../../ui/language/current.ts";
import { fileWords } from "../../ui/language/files.ts";
import { Menu } from "../../ui/menu.tsx";
import { shareUrl } from "../../ui/router/address.ts";
import { openRefusal } from "../../ui/router/refusal.ts";
import { address, goBack, openScreen, setParams } from "../../ui/router/router.ts";
import { draft, edit, edits, openAsNew, redoEdit, undoEdit } from "./draft.ts";
import { paintPiece, paintWell } from "./edits.ts";
import { framesOf } from "./frames.ts";
import { Grid } from "./grid.tsx";
import { readTyped, TextDialog, type Typed, typingForDraft } from "./text-dialog.tsx";
import { GoalChoice, Palette, PieceButtons, rowsOfPieces } from "./tools.tsx";
import { useSolver } from "./use-solver.ts";
import { Verdict } from "./verdict.tsx";
import { editorWords } from "./words.ts";

/** Plays the position, just as its link would. */
function play(position: Position): void {
  const link = parseLink(makePositionLink(position), { position: parsePositionLink });
  if (link.kind === "game") openGame(link.setup);
  if (link.kind === "unreadable") openRefusal("game", () => link.explain(causes.peek()));
}

function undoOnItsKey(press: Press): boolean {
  const command = menusNeed(press.code) ? undefined : commandFor(press);
  if (command === "undo") undoEdit();
  if (command === "redo") redoEdit();
  return command === "undo" || command === "redo";
}

/** Paste, which adds to the shelf, and the undo that every editor has. A bad paste opens as text, to be mended. */
function bindShortcuts(onBadPaste: (typed: Typed) => void) {
  return disposeAll(
    listen("paste", (event) => {
      // Without this, the text box that a bad paste opens would get the paste too.
      event.preventDefault();
      const text = event.clipboardData?.getData("text") ?? "";
      const fault = readTyped(text, openAsNew);
      if (fault) onBadPaste({ text, base: "", isAnother: true, fault });
    }),
    listen("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      // Safari's own undo would reopen a closed tab.
      event.preventDefault();
      (event.shiftKey || key === "y" ? redoEdit : undoEdit)();
    }),
  );
}

/** In CSS pixels: a phone on its side. */
const LOW_WINDOW = 480;

/** In rem. `editor.css` leaves this room. */
function cellFor({ width, height }: Position): number {
  const { width: across, height: down, rem } = viewport.value;
  const isUpright = across <= 0.8 * down;
  return Math.min(
    (across / rem - (isUpright ? 13.2 : 31)) / width,
    (down / rem - (isUpright ? 17.5 : 2)) / height,
    3,
  );
}

/** With no puzzle in the address, it opens the one that was changed last. */
export function Editor() {
  const isReady = historyIsOpen.value;
  const { puzzle } = address.value;
  useLayoutEffect(() => {
    if (isReady && !puzzle) setParams({ puzzle: ownPuzzles()[0]?.id ?? randomId() });
  }, [isReady, puzzle]);
  return isReady && puzzle ? <PuzzleEditor /> : <Menu onBack={goBack} />;
}

/** A link that would not open is not copied: the player is told why. */
function LinkButton({ position }: { readonly position: Position }) {
  const label = fileWords.value.copyLink;
  const hash = makePositionLink(position);
  const link = useMemo(() => parseLink(hash, { position: parsePositionLink }), [hash]);
  if (link.kind === "unreadable")
    return (
      <IconButton
        icon="link"
        label={label}
        onPress={() => openRefusal("sharing", () => link.explain(causes.peek()))}
      />
    );
  return <CopyButton isSmall label={label} text={() => shareUrl(hash)} />;
}

function PuzzleEditor() {
  const say = editorWords.value;
  const { game, commands, moreModes, back } = messages.value;
  const position = draft.value;
  const { past, undone } = edits.value;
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

  /** A pad has no digits, so two of its buttons go round the brushes. */
  function turnBrush({ code }: Press): boolean {
    const by = { [PAD.west]: MAGIC_JEWEL, [PAD.north]: 1 }[code];
    if (by) setBrush((brush + by) % (MAGIC_JEWEL + 1));
    return by !== undefined;
  }

  const painter =
    (paint: typeof paintWell) =>
    (cell: Cell, jewel = brush, isSameStroke = false) => {
      const before = draft.value;
      if (frame) setStepping({ frames, at: -1 });
      else edit(paint(before, cell, jewel), isSameStroke);
      return draft.value !== before;
    };
  return (
    <main class="page">
      <div class="editor">
        <Menu onBack={goBack} intercept={(press) => undoOnItsKey(press) || turnBrush(press)}>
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
                size={Math.min(
                  viewport.value.height > LOW_WINDOW ? 2 : 1.4,
                  9.6 / (pieceRows[0]?.length ?? 1),
                )}
                onPaint={painter(paintPiece)}
              />
            )}
            <PieceButtons position={position} />
          </div>
          <GoalChoice position={position} />
          <Verdict position={position} solved={solved} frame={frame} />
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
              isSpent={position.board.length + position.moves.length === 0}
              onPress={() => edit({ ...position, board: [], moves: [] })}
            />
            <LinkButton position={position} />
          </div>
          <div class="button-row" data-row>
            <Button name="play" onPress={() => play(position)}>
              {moreModes.play}
            </Button>
            <Button onPress={() => setTyped(typingForDraft())}>{say.text}</Button>
            <Button onPress={() => setParams({ puzzle: randomId() })}>{say.startNew}</Button>
            <Button name="shelf" onPress={() => openScreen("shelf")}>
              {say.shelf}
            </Button>
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
      {typed && <TextDialog start={typed} onClose={() => setTyped(null)} />}
    </main>
  );
}
