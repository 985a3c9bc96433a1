import { useMemo } from "preact/hooks";
import type { OwnPuzzle } from "../../../formats/own-puzzle.ts";
import { parsePosition } from "../../../formats/position.ts";
import { randomId } from "../../browser/random-id.ts";
import { guardAgainst } from "../../input/stray-presses.ts";
import { deletedPuzzles, deletePuzzle, ownPuzzles, undoDelete } from "../../storage/shelf.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { goalInWords } from "../../ui/language/puzzles.ts";
import { formatDate } from "../../ui/language/times.ts";
import { Menu } from "../../ui/menu.tsx";
import { Pager, pageOf } from "../../ui/pager.tsx";
import { goBack, goTo } from "../../ui/router/router.ts";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { settingsWords } from "../settings/words.ts";
import { editorWords } from "./words.ts";

const PUZZLES_A_PAGE = 6;

/** The player's own puzzles. */
export function Shelf() {
  const say = editorWords.value;
  const settings = settingsWords.value;
  const { back } = messages.value;
  const deleted = deletedPuzzles.value.length;
  const all = ownPuzzles();
  const page = pageOf(all, PUZZLES_A_PAGE);

  return (
    <main class="page settings-page">
      <div class="panel settings shelf">
        <h1>{say.shelf}</h1>
        <Menu onBack={goBack}>
          {all.length === 0 && <p class="note">{say.emptyShelf}</p>}
          {all.length > PUZZLES_A_PAGE && <Pager page={page} />}
          <ul class="games">
            {page.items.map((puzzle) => (
              <Card key={puzzle.id} puzzle={puzzle} />
            ))}
          </ul>
          <div class="foot">
            <div class="news-row">
              <p class="news" role="status">
                {deleted > 0 && say.deleted(deleted)}
              </p>
              {deleted > 0 && <Button onPress={undoDelete}>{settings.undo}</Button>}
            </div>
            <StorageWarning />
            <div class="button-row" data-row>
              <Button onPress={() => goTo({ screen: "editor", puzzle: randomId() })}>{say.newPuzzle}</Button>
              <Button onPress={goBack}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function Card({ puzzle }: { readonly puzzle: OwnPuzzle }) {
  const say = editorWords.value;
  const position = useMemo(() => parsePosition(puzzle.text), [puzzle.text]);
  const name = position.title ?? (position.goal ? goalInWords(position.goal) : say.untitled);

  function remove(): void {
    deletePuzzle(puzzle);
    // The next puzzle's bin moves under the pointer.
    guardAgainst("slowRepeat");
  }

  return (
    <li class="own-puzzle" data-row>
      <button
        type="button"
        class="button"
        data-name={puzzle.id}
        onClick={() => goTo({ screen: "editor", puzzle: puzzle.id })}
      >
        <Thumbnail board={position.board} width={position.width} side={4.2} />
        <span>
          <strong>{name}</strong>
          <small>{formatDate(puzzle.savedAt)}</small>
        </span>
      </button>
      <IconButton icon="bin" label={say.remove(name)} onPress={remove} />
    </li>
  );
}
