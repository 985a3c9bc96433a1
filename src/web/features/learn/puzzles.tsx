import { useMemo } from "preact/hooks";
import { openGame } from "../../gameplay/current-game.ts";
import { PUZZLES } from "../../gameplay/lesson-catalogue.ts";
import { allGames } from "../../storage/history.ts";
import { type Entry, PACKS } from "../../storage/lessons.ts";
import { solvedIn } from "../../storage/progress.ts";
import { recentOf } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { messages } from "../../ui/language/current.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { address, goBack, openScreen, setParams } from "../../ui/router/router.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { editorWords } from "../editor/words.ts";

/** The first unsolved puzzle, counting from the one that was played last. */
function upNext(solved: ReadonlySet<Entry["id"]>): Entry | undefined {
  const last = recentOf(allGames()).find(({ puzzle }) => puzzle)?.puzzle;
  const from = Math.max(
    PUZZLES.findIndex(({ id }) => id === last),
    0,
  );
  return [...PUZZLES.slice(from), ...PUZZLES].find(({ id }) => !solved.has(id));
}

export function Puzzles() {
  const editor = editorWords.value;
  const say = puzzleWords.value;
  const { back } = messages.value;
  const solved = solvedIn(allGames());
  const next = upNext(solved);
  const pack = PACKS.find((name) => name === (address.value.pack ?? next?.pack)) ?? "lessons";
  const entries = PUZZLES.filter((entry) => entry.pack === pack);
  const across = pack === "lessons" ? 2 : 5;
  const rows = Array.from({ length: Math.ceil(entries.length / across) }, (_, row) =>
    entries.slice(row * across, (row + 1) * across),
  );
  return (
    <main class="page settings-page">
      <div class="panel settings puzzles">
        <h1>{say.heading}</h1>
        <Menu onBack={goBack}>
          <div class="filter" data-row>
            <Options
              label={say.pack}
              values={PACKS}
              chosen={pack}
              nameOf={(name) => (
                <>
                  <PuzzlePicture entry={PUZZLES.findLast((entry) => entry.pack === name)} />
                  {say.packs[name]}
                </>
              )}
              onChoose={(name) => setParams({ pack: name })}
            />
          </div>
          <p class="note">
            {say.progress(entries.filter(({ id }) => solved.has(id)).length, entries.length)}
          </p>
          {rows.map((row, index) => (
            <div key={index} class="tiles" data-row>
              {row.map((entry) => (
                <Tile key={entry.id} entry={entry} isSolved={solved.has(entry.id)} isNext={entry === next} />
              ))}
            </div>
          ))}
          <div class="foot">
            <div class="button-row" data-row>
              <Button name="editor" onPress={() => openScreen("editor")}>
                {editor.heading}
              </Button>
              <Button name="shelf" onPress={() => openScreen("shelf")}>
                {editor.shelf}
              </Button>
              <Button onPress={goBack}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function PuzzlePicture({ entry }: { readonly entry: Entry | undefined }) {
  const rules = entry?.setup.rules;
  // The top of a tall stack is left out, so that every picture has jewels of one size.
  const rows = useMemo(() => rules?.board.slice(-rules.width), [rules]);
  return rules && rows ? <Thumbnail board={rows} width={rules.width} side={2.7} /> : null;
}

interface TileProps {
  readonly entry: Entry;
  readonly isSolved: boolean;
  readonly isNext: boolean;
}

function Tile({ entry, isSolved, isNext }: TileProps) {
  const name = entry.name();
  return (
    <button
      type="button"
      class={isSolved ? "button solved" : "button"}
      aria-label={isSolved ? `${name}, ${puzzleWords.value.solved}` : name}
      data-first={isNext}
      onClick={() => openGame(entry.setup)}
    >
      <PuzzlePicture entry={entry} />
      <span>
        {entry.lesson ? name : entry.number} {isSolved && <Icon name="tick" />}
      </span>
    </button>
  );
}
