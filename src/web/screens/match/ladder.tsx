import { SKILL_LEVELS } from "../../../bot/skills.ts";
import { messages } from "../../language/current.ts";
import { OPPONENT_NAMES } from "../../language/players.ts";
import { openGame, openPage, openTitle } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Emblem } from "../../parts/emblem.tsx";
import { Menu } from "../../parts/menu.tsx";
import { ModeCard } from "../../parts/mode-card.tsx";
import { computerSetup } from "../../play/setup.ts";
import { allGames } from "../../records/history.ts";
import { opponentsBeaten } from "../../records/tables.ts";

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
        <Menu onBack={openTitle}>
          {SKILL_LEVELS.map((opponent) => (
            <ModeCard
              key={opponent}
              name={OPPONENT_NAMES[opponent]}
              about={say.manners[opponent]}
              remark={beaten.has(opponent) ? `✓ ${say.beaten}` : opponent === next ? say.nextRung : undefined}
              first={opponent === next}
              onPress={() => openGame(computerSetup(opponent))}
            >
              <Emblem opponent={opponent} />
            </ModeCard>
          ))}
          <ModeCard name={modes["versus-local"]} about={say.aboutTwo} onPress={() => openPage("join")} />
          <Button onPress={openTitle}>{back}</Button>
        </Menu>
      </div>
    </main>
  );
}
