import type { Summary } from "../../../formats/summary.ts";
import { medalOfGame } from "../../../modes/medals.ts";
import { OPPONENT_NAMES } from "../../../modes/options.ts";
import { firstRung, isOnline, takesTurns } from "../../../modes/seats.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatDate, formatMerit } from "../../language/times.ts";
import { goTo } from "../../router/router.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { MedalIcon } from "../../ui/medal.tsx";

/** Such as "With Giralda", for a game that was shared with the bot. */
export function partnerOf(game: Summary): string {
  const rung = firstRung(game);
  return rung && takesTurns(game) ? screenMessages.value.versus.with(OPPONENT_NAMES[rung]) : "";
}

interface GameRowProps {
  readonly game: Summary;
  readonly name: string;
  readonly onRace?: () => void;
}

export function GameRow({ game, name, onRace }: GameRowProps) {
  const { records: say, title } = screenMessages.value;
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
            label={screenMessages.value.race.against(`${name}, ${merit}`)}
            name={`race ${game.id}`}
            onPress={onRace}
          />
        )}
        {game.hasReplay ? (
          <IconButton
            icon="play"
            label={say.watch(`${name}, ${merit}`)}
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
