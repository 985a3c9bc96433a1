import { SKILL_LEVELS } from "../../../modes/options.ts";
import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../game/current-game.ts";
import { clearSeats } from "../../input/seats.ts";
import { messages } from "../../language/current.ts";
import { OPPONENT_NAMES } from "../../language/players.ts";
import { goBack, openScreen } from "../../router/router.ts";
import { allGames } from "../../storage/history.ts";
import { opponentsBeaten } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";

/** Any opponent can be picked. The focus starts on the lowest that has not been beaten. */
export function Ladder() {
  const { versus: say, modes, back } = messages.value;
  const beaten = opponentsBeaten(allGames());
  const next = SKILL_LEVELS.find((opponent) => !beaten.has(opponent));
  return (
    <main class="page">
      <div class="modes ladder">
        <h1>{say.heading}</h1>
        <p class="note">{say.about}</p>
        <Menu onBack={goBack}>
          {SKILL_LEVELS.map((opponent) => (
            <ModeCard
              key={opponent}
              label={OPPONENT_NAMES[opponent]}
              about={say.styles[opponent]}
              remark={beaten.has(opponent) ? `✓ ${say.beaten}` : opponent === next ? say.nextRung : undefined}
              first={opponent === next}
              onPress={() => openGame(modeSetup("versus-cpu", { skill: opponent }))}
            >
              <Emblem opponent={opponent} />
            </ModeCard>
          ))}
          <ModeCard name="join" label={modes["versus-local"]} about={say.aboutTwo} onPress={openJoin} />
          <Button onPress={goBack}>{back}</Button>
        </Menu>
      </div>
    </main>
  );
}

function openJoin(): void {
  clearSeats();
  openScreen("join");
}
