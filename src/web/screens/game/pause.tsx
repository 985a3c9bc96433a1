import { botFailed } from "../../bot/ask.ts";
import { openInEditor } from "../../editor/open.ts";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { messages } from "../../language/current.ts";
import { cameFrom, goBack, openGame, openSettings } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { ControlList } from "../../parts/hints.tsx";
import { LanguageButton } from "../../parts/language-button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { SoundButton } from "../../parts/sound-button.tsx";
import { type Play, resume } from "../../play/play.ts";
import { historyFailed } from "../../records/history.ts";
import { SolutionButton } from "./puzzle-results.tsx";

export function Pause({ play, listsControls }: { readonly play: Play; readonly listsControls: boolean }) {
  const { pause: say, settings } = messages.value;

  function resumeOnPauseKey(press: Press): boolean {
    const resumes = commandFor(press) === "pause" && !menusNeed(press.code);
    if (resumes) resume(play);
    return resumes;
  }

  const warning =
    (play.lostPad.value && say.lostPad) ||
    (play.computer && botFailed.value && messages.value.coach.failed) ||
    (historyFailed.value && messages.value.records.notSaved);
  const cause = warning && <p role="alert">{warning}</p>;
  return (
    <Dialog kind="pause" heading={say.heading} setup={play.setup} body={cause}>
      <Menu ignoresSpace onBack={() => resume(play)} intercept={resumeOnPauseKey}>
        <Button onPress={() => resume(play)}>{say.resume}</Button>
        <Button onPress={() => openGame(play.setup)}>{say.restart}</Button>
        <Button onPress={goBack}>
          {cameFrom() === "review" ? messages.value.review.backToIt : say.quit}
        </Button>
        <Button onPress={openSettings}>{settings.heading}</Button>
        {play.setup.mode === "puzzle" && <SolutionButton play={play} />}
        {play.setup.mode === "practice" && (
          <Button onPress={() => openInEditor(play.game, play.setup.title)}>
            {messages.value.editor.open}
          </Button>
        )}
        <div class="button-row">
          <LanguageButton />
          <SoundButton />
        </div>
      </Menu>
      {listsControls && <ControlList />}
    </Dialog>
  );
}
