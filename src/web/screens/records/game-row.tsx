import { signal } from "@preact/signals";
import { messages } from "../../language/current.ts";
import { formatDate, formatMerit } from "../../language/times.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { continueGame, watchGame } from "../../records/kept-games.ts";
import type { Summary } from "../../records/summary.ts";

/** Its button has the focus on the way back from its replay. */
const watched = signal("");

export function GameRow({ game, name }: { readonly game: Summary; readonly name: string }) {
  const { records: say, title } = messages.value;
  const merit = game.mode === "flash" && game.ending !== "cleared" ? "–" : formatMerit(game);
  function watch(): void {
    watched.value = game.id;
    watchGame(game);
  }
  return (
    <li class="game-row" data-row>
      <span class="name">{name}</span>
      <strong>{merit}</strong>
      <small>{game.startedAt === 0 ? say.earlier : formatDate(game.startedAt)}</small>
      <span class="actions">
        {game.hasReplay && game.ending === null && (
          <Button onPress={() => continueGame(game)}>{title.continue}</Button>
        )}
        {game.hasReplay ? (
          <IconButton
            icon="play"
            label={say.watch(`${name}, ${merit}`)}
            first={watched.peek() === game.id}
            onPress={watch}
          />
        ) : (
          <small>{say.noReplay}</small>
        )}
      </span>
    </li>
  );
}
