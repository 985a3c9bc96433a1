import { useState } from "preact/hooks";
import type { AnyBindings } from "../../storage/bindings.ts";
import type { Slot } from "../../storage/rebinding.ts";
import { changeSettings, resetSettings, settings } from "../../storage/settings.ts";
import { savingFailed } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { linkLanguage, messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { address, goBack, setParams } from "../../ui/router/router.ts";
import { BindingsPage } from "./bindings-page.tsx";
import { GeneralPage } from "./general-page.tsx";
import { HandlingPage } from "./handling-page.tsx";
import { RebindDialog } from "./rebind-dialog.tsx";
import { settingsWords } from "./words.ts";

const PAGES = ["general", "handling", "keyboard", "pad", "halves", "secondPad"] as const;

interface News {
  readonly text: string;
  /** The page's bindings as they were, if it tells of a change to them. */
  readonly before?: AnyBindings;
}

export function SettingsScreen() {
  const say = settingsWords.value;
  const { back } = messages.value;
  const page = PAGES.find((name) => name === address.value.tab) ?? "general";
  const keymap = page === "general" || page === "handling" ? null : page;
  const [asking, setAsking] = useState<Slot | "reset" | null>(null);
  const [news, setNews] = useState<News | null>(null);

  function tell(latest: News | null): void {
    setAsking(null);
    setNews(latest);
  }

  function turnTo(next: typeof page): void {
    setParams({ tab: next });
    tell(null);
  }

  function changeBindings(bindings: AnyBindings, text: string): void {
    if (keymap === null) return;
    tell({ text, before: settings.value[keymap] });
    changeSettings({ [keymap]: bindings });
  }

  const before = news?.before;
  return (
    <main class="page settings-page">
      <div class="panel settings">
        <h1>{say.heading}</h1>
        <Menu onBack={goBack}>
          <div class="tabs" data-row>
            <Options
              label={say.page}
              values={["general", "handling", "keyboard", "pad", "halves"] as const}
              chosen={page === "secondPad" ? "halves" : page}
              nameOf={(name) => say.pages[name]}
              onChoose={turnTo}
            />
          </div>
          {(page === "halves" || page === "secondPad") && (
            <div class="tabs" data-row>
              <Options
                label={say.pages.halves}
                values={["halves", "secondPad"] as const}
                chosen={page}
                nameOf={(name) => say.twoPlayers[name]}
                onChoose={turnTo}
              />
            </div>
          )}
          <div class="sheet" key={page}>
            {page === "general" && <GeneralPage />}
            {page === "handling" && <HandlingPage />}
            {keymap && <BindingsPage keymap={keymap} onRebind={setAsking} onChange={changeBindings} />}
          </div>
          <div class="foot">
            <div class="news-row">
              <p class="news" role="status">
                {[news?.text, savingFailed.value && say.notSaved].filter(Boolean).join(" ")}
              </p>
              {before && <Button onPress={() => changeBindings(before, say.undone)}>{say.undo}</Button>}
            </div>
            <div class="button-row">
              <Button onPress={() => setAsking("reset")}>{say.reset}</Button>
              <Button onPress={goBack}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
      {asking === "reset" && <ResetDialog onDone={(text) => tell({ text })} />}
      {asking !== null && asking !== "reset" && keymap && (
        <RebindDialog
          keymap={keymap}
          slot={asking}
          onChange={changeBindings}
          onCancel={() => setAsking(null)}
        />
      )}
    </main>
  );
}

function ResetDialog({ onDone }: { readonly onDone: (news: string) => void }) {
  const say = settingsWords.value;
  const cancel = () => onDone("");
  function reset(): void {
    resetSettings();
    linkLanguage.value = null;
    // Read afresh, since the language may just have changed.
    onDone(settingsWords.value.wasReset);
  }
  return (
    <Dialog kind="question" heading={say.resetQuestion} body={<p>{say.resetText}</p>} onClose={cancel}>
      <Menu onBack={cancel}>
        <Button onPress={cancel}>{messages.value.cancel}</Button>
        <Button onPress={reset}>{say.reset}</Button>
      </Menu>
    </Dialog>
  );
}
