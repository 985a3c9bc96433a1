import { EMPTY, type Jewel, MAGIC_JEWEL, makeJewel } from "../../../engine/jewel.ts";
import { makePiece } from "../../../engine/piece.ts";
import type { Position } from "../../../engine/resolve.ts";
import { IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { messages } from "../../ui/language/current.ts";
import { nameOfJewel } from "../../ui/language/puzzles.ts";
import { Options } from "../../ui/options.tsx";
import { edit } from "./draft.ts";
import { FIRST_PIECE } from "./edits.ts";
import { editorWords } from "./words.ts";

const BRUSHES = [1, 2, 3, 4, 5, 6, MAGIC_JEWEL, EMPTY];
const PICTURES = BRUSHES.map((jewel) => [makeJewel(jewel)]);

/** More can be pasted; these are the ones that can be painted. */
const PIECES_SHOWN = 8;
const MAX_GOAL_STEPS = 999;

export function Palette({
  brush,
  onChoose,
}: {
  readonly brush: Jewel;
  readonly onChoose: (brush: Jewel) => void;
}) {
  const pictureOf = (jewel: Jewel) => (
    <>
      {jewel === EMPTY ? (
        <Icon name="cross" />
      ) : (
        <Jewels rows={PICTURES[BRUSHES.indexOf(jewel)] ?? []} size={1.7} />
      )}
      <span class="unseen">{nameOfJewel(jewel)}</span>
      <small aria-hidden="true">{jewel}</small>
    </>
  );
  return (
    <div class="filter palette" data-row>
      <Options
        label={editorWords.value.brush}
        values={BRUSHES}
        chosen={brush}
        nameOf={pictureOf}
        onChoose={onChoose}
      />
    </div>
  );
}

/** The pieces side by side, as rows for a grid. */
export function rowsOfPieces({ pieces }: Position): string[] {
  const texts = pieces.slice(0, PIECES_SHOWN).map(makePiece);
  return [0, 1, 2].map((place) => texts.map((text) => text[place]).join(""));
}

export function PieceButtons({ position }: { readonly position: Position }) {
  const say = editorWords.value;
  const { pieces } = position;
  const isFull = pieces.length >= PIECES_SHOWN;
  const another = pieces.at(-1) ?? FIRST_PIECE;
  return (
    <div class="stepper" data-row>
      <IconButton
        icon="minus"
        label={say.removePiece}
        isSpent={pieces.length === 0}
        onPress={() => edit({ ...position, pieces: pieces.slice(0, -1) })}
      />
      <span class="count">{pieces.length}</span>
      <IconButton
        icon="plus"
        label={say.addPiece}
        isSpent={isFull}
        onPress={() => edit({ ...position, pieces: [...pieces, another] })}
      />
    </div>
  );
}

export function GoalChoice({ position }: { readonly position: Position }) {
  const say = editorWords.value;
  const { game } = messages.value;
  const { goal } = position;
  const setChain = (steps: number) => edit({ ...position, goal: { kind: "chain", steps } });
  return (
    <div class="goal-choice">
      <div class="filter" data-row>
        <Options
          label={game.goal}
          values={["none", "clear", "chain"] as const}
          chosen={goal?.kind ?? "none"}
          nameOf={(kind) => say.goals[kind]}
          onChoose={(kind) =>
            kind === "chain" ? setChain(2) : edit({ ...position, goal: kind === "clear" ? { kind } : null })
          }
        />
      </div>
      {goal?.kind === "chain" && (
        <div class="stepper" data-row>
          <IconButton
            icon="minus"
            label={say.shorter}
            isSpent={goal.steps === 1}
            onPress={() => setChain(goal.steps - 1)}
          />
          <span class="count">{goal.steps}</span>
          <IconButton
            icon="plus"
            label={say.longer}
            isSpent={goal.steps === MAX_GOAL_STEPS}
            onPress={() => setChain(goal.steps + 1)}
          />
        </div>
      )}
    </div>
  );
}
