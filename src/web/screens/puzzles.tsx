import { useState } from "preact/hooks";
import { messages } from "../language/current.ts";
import { nameOfEntry } from "../language/puzzles.ts";
import { openEditor, openGameFromHere, openTitle } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Menu } from "../parts/menu.tsx";
import { Options } from "../parts/options.tsx";
import { catalogue, type Entry, PACKS, type Pack, solvedIn } from "../puzzles/catalogue.ts";
import { allGames } from "../records/history.ts";
import { recentOf } from "../records/tables.ts";

/** The first that is unsolved, from the one that was played last. */
function upNext(solved: ReadonlySet<Entry["id"]>): Entry | undefined {
  const last = recentOf(allGames()).find(({ puzzle }) => puzzle)?.puzzle;
  const from = Math.max(
    catalogue().findIndex(({ id }) => id === last),
    0,
  );
  return [...catalogue().slice(from), ...catalogue()].find(({ id }) => !solved.has(id));
}

export function Puzzles() {
  const { puzzles: say, editor, back } = messages.value;
  const solved = solvedIn(allGames());
  const next = upNext(solved);
  const [pack, setPack] = useState<Pack>(next?.pack ?? "lessons");
  const entries = catalogue().filter((entry) => entry.pack === pack);
  const across = pack === "lessons" ? 2 : 5;
  const rows = Array.from({ length: Math.ceil(entries.length / across) }, (_, row) =>
    entries.slice(row * across, (row + 1) * across),
  );
  return (
    <main class="page settings-page">
      <div class="panel settings puzzles">
        <h1>{say.heading}</h1>
        <Menu onBack={openTitle}>
          <div class="filter" data-row>
            <Options
              label={say.pack}
              values={PACKS}
              chosen={pack}
              nameOf={(name) => say.packs[name]}
              onChoose={setPack}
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
              <Button onPress={openEditor}>{editor.heading}</Button>
              <Button onPress={openTitle}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

interface TileProps {
  readonly entry: Entry;
  readonly isSolved: boolean;
  readonly isNext: boolean;
}

function Tile({ entry, isSolved, isNext }: TileProps) {
  const name = nameOfEntry(entry);
  return (
    <button
      type="button"
      class={isSolved ? "button solved" : "button"}
      aria-label={isSolved ? `${name}, ${messages.value.puzzles.solved}` : name}
      data-first={isNext}
      onClick={() => openGameFromHere(entry.setup)}
    >
      {entry.lesson ? name : entry.number}
      {isSolved && <Icon name="tick" />}
    </button>
  );
}
