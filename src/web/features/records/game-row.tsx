import type { Summary } from "../../../formats/summary.ts";
import { medalOfGame } from "../../../modes/medals.ts";
import { OPPONENT_NAMES } from "../../../modes/options.ts";
import { firstRung, isOnline, takesTurns } from "../../../modes/seats.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { formatDate, formatMerit } from "../../ui/language/times.ts";
import { MedalIcon } from "../../ui/medal.tsx";
import { goTo } from "../../ui/router/router.ts";
import { raceWords } from "../play/words.ts";
import { recordsWords } from "./words.ts";

/** Such as "With Giralda", for a game that was shared with the bot. */
export function partnerOf(game: Summary): string {
  const rung = firstRung(game);
  return rung && takesTurns(game) ? messages.value.versus.with(OPPONENT_NAMES[rung]) : "";
}

interface GameRowProps {
  readonly game: Summary;
  readonly name: string;
  readonly onRace?: () => void;
}

export function GameRow({ game, name, onRace }: GameRowProps) {
  const say = recordsWords.value;
  const { title } = messages.value;
  const merit = formatMerit(game);

  const medal = medalOfGame(game);
  return (
    <li class="game-row" data-row>
      <span class="name">{name}</span>
      <strong>
        {merit} {medal && <MedalIcon medal={medal} />}
      </strong>
      <small>{formatDate(game.startedAt)}</small>
      <span class="actions">
        {game.hasReplay && game.ending === null && !isOnline(game) && (
          <Button onPress={() => goTo({ game: game.id })}>{title.continue}</Button>
        )}
        {onRace && game.hasReplay && (
          <IconButton
            icon="flag"
            label={raceWords.value.against(`${name}, ${merit}`)}
            name={`race ${game.id}`}
            onPress={onRace}
          />
        )}
        {game.hasReplay ? (
          <IconButton
            icon="play"
            label={messages.value.records.watch(`${name}, ${merit}`)}
            name={game.id}
            onPress={() => goTo({ screen: "replay", game: game.id })}
          />
        ) : (
          <small>{say.noReplay}</small>
        )}
      </span>
    </li>
  );
}
