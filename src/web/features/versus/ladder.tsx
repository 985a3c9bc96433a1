import { useState } from "preact/hooks";
import { OPPONENT_NAMES, RUNGS } from "../../../modes/options.ts";
import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { VERSUS_ENTRIES } from "../../gameplay/lesson-catalogue.ts";
import { clearSeats } from "../../input/seats.ts";
import { allGames } from "../../storage/history.ts";
import { opponentsBeaten, solvedIn } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { HostPortrait } from "../../ui/host-portrait.tsx";
import { Icon } from "../../ui/icon.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import { goBack, goTo, openScreen } from "../../ui/router/router.ts";
import { onlineWords } from "../online/words.ts";
import { CodeDialog } from "./code-dialog.tsx";
import { versusWords } from "./words.ts";

/** Any opponent can be picked. The focus starts on the lowest that has not been beaten. */
export function Ladder() {
  const online = onlineWords.value;
  const say = versusWords.value;
  const { versus, modes, back } = messages.value;
  const [asksForCode, setAsksForCode] = useState(false);
  const beaten = opponentsBeaten(allGames());
  const passed = solvedIn(allGames());
  const next = RUNGS.find((opponent) => !beaten.has(opponent));
  return (
    <main class="page">
      <div class="modes ladder">
        <h1>{versus.heading}</h1>
        <p class="note">{say.about}</p>
        <Menu onBack={goBack}>
          <ModeCard
            name="room"
            label={online.invite}
            about={online.aboutInvite}
            onPress={() => goTo({ online: "new" })}
          >
            <Icon name="link" />
          </ModeCard>
          <ModeCard
            name="queue"
            label={online.quickMatch}
            about={online.aboutQuick}
            onPress={() => goTo({ online: "quick" })}
          >
            <Icon name="globe" />
          </ModeCard>
          <div class="button-row" data-row>
            <Button name="code" onPress={() => setAsksForCode(true)}>
              {online.haveCode}
            </Button>
            <Button name="profile" onPress={() => openScreen("profile")}>
              {online.yourPlayer}
            </Button>
          </div>
          {RUNGS.map((opponent) => (
            <ModeCard
              key={opponent}
              label={OPPONENT_NAMES[opponent]}
              about={say.styles[opponent]}
              remark={beaten.has(opponent) ? `✓ ${say.beaten}` : opponent === next ? say.nextRung : undefined}
              first={opponent === next}
              onPress={() => openGame(modeSetup("versus-cpu", { skill: opponent }))}
            >
              <HostPortrait
                rung={opponent}
                mood={beaten.has(opponent) ? "lost" : opponent === next ? "pleased" : "calm"}
              />
            </ModeCard>
          ))}
          <ModeCard name="join" label={say.sameScreen} about={say.aboutSameScreen} onPress={openJoin} />
          <div class="button-row" data-row>
            {VERSUS_ENTRIES.map((entry) => (
              <Button key={entry.id} name={`lesson-${entry.number}`} onPress={() => openGame(entry.setup)}>
                {`${modes["versus-lesson"]}: ${entry.name()}`}
                {passed.has(entry.id) && <Icon name="tick" />}
              </Button>
            ))}
          </div>
          <Button onPress={goBack}>{back}</Button>
        </Menu>
      </div>
      {asksForCode && <CodeDialog onClose={() => setAsksForCode(false)} />}
    </main>
  );
}

function openJoin(): void {
  clearSeats();
  openScreen("join");
}
