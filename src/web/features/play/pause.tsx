import type { ComponentChildren } from "preact";
import { isComputer } from "../../../modes/seats.ts";
import { isCopy } from "../../../modes/standard.ts";
import { MODES } from "../../../modes/table.ts";
import { botFailed } from "../../gameplay/bot/status.ts";
import { leaveGame, replaceGame, resumeGame } from "../../gameplay/current-game.ts";
import { hasLens, toggleLens } from "../../gameplay/lens.ts";
import { soundFailed } from "../../gameplay/sound-on-demand.ts";
import { gameOf } from "../../gameplay/well-view.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { menusNeed } from "../../input/menu-presses.ts";
import { commandFor, type Press } from "../../input/presses.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { moveWords } from "../../ui/language/moves.ts";
import { Menu } from "../../ui/menu.tsx";
import { RetryButton } from "../../ui/not-loaded.tsx";
import { openScreen, previousScreen } from "../../ui/router/router.ts";
import { LanguageButton, SoundButton } from "../../ui/setting-buttons.tsx";
import { Switch } from "../../ui/setting-rows.tsx";
import { SettingSlider } from "../../ui/setting-slider.tsx";
import { StorageWarning } from "../../ui/storage-warning.tsx";
import { openInEditor } from "../editor/draft.ts";
import { editorWords } from "../editor/words.ts";
import { reviewWords } from "../review/words.ts";
import { settingsWords } from "../settings/words.ts";
import { padWasLost } from "./auto-pause.ts";
import { SolutionButton } from "./puzzle-results.tsx";
import { pauseWords } from "./words.ts";

export function Pause({ game, children }: GameProps & { readonly children: ComponentChildren }) {
  const settings = settingsWords.value;
  const review = reviewWords.value;
  const editor = editorWords.value;
  const say = pauseWords.value;
  const { coach, game: labels } = messages.value;
  const { view } = game;
  const { setup } = view;
  const { help } = MODES[setup.mode];

  function resumeOnPauseKey(press: Press): boolean {
    const resumes = commandFor(press) === "pause" && !menusNeed(press.code);
    if (resumes) resumeGame(game);
    return resumes;
  }

  const missingPart =
    (setup.seats.some(isComputer) && botFailed.value && coach.failed) || (soundFailed.value && say.noSound);
  const warning = (game.isStale.value && say.stale) || (padWasLost.value && say.lostPad) || missingPart;
  return (
    <Dialog
      kind="pause"
      heading={say.heading}
      setup={setup}
      body={
        <>
          {warning ? <p role="alert">{warning}</p> : <StorageWarning />}
          {setup.seed === null && isCopy(setup) && <p class="note">{say.copy}</p>}
        </>
      }
    >
      <Menu ignoresSpace onBack={() => resumeGame(game)} intercept={resumeOnPauseKey}>
        <Button onPress={() => resumeGame(game)}>{say.resume}</Button>
        {missingPart && <RetryButton />}
        <Button onPress={() => replaceGame(setup)}>{labels.restart}</Button>
        <Button onPress={leaveGame}>{previousScreen() === "review" ? review.backToIt : say.quit}</Button>
        <Button name="settings" onPress={() => openScreen("settings")}>
          {settings.heading}
        </Button>
        {help.hint === "solver" && <SolutionButton setup={setup} />}
        {help.editor && (
          <Button onPress={() => openInEditor(gameOf(view.own), setup.title)}>{editor.open}</Button>
        )}
        {help.lens && (
          <Switch label={messages.value.commands.lens} isOn={hasLens(view)} onTurn={() => toggleLens(view)} />
        )}
        {help.hint === "bot" && !setup.goal && (
          <SettingSlider name="hintGoal" label={moveWords.value.hintGoal} inWords={formatNumber} />
        )}
        <div class="button-row">
          <LanguageButton />
          <SoundButton />
        </div>
      </Menu>
      {children}
    </Dialog>
  );
}
