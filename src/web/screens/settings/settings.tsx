import { useState } from "preact/hooks";
import type { Device } from "../../input/bindings.ts";
import type { Slot } from "../../input/rebinding.ts";
import { linkLanguage, messages } from "../../language/current.ts";
import { closeSettings } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Options } from "../../parts/options.tsx";
import { resetSettings } from "../../storage/settings.ts";
import { savingFailed } from "../../storage/stored.ts";
import { BindingsPage } from "./bindings-page.tsx";
import { GeneralPage } from "./general-page.tsx";
import { RebindDialog } from "./rebind-dialog.tsx";

export function SettingsScreen() {
  const { settings: say, back } = messages.value;
  const [page, setPage] = useState<"general" | Device>("general");
  const [asking, setAsking] = useState<Slot | "reset" | null>(null);
  const [news, setNews] = useState("");

  function turnTo(next: typeof page): void {
    setPage(next);
    setNews("");
  }

  function answer(outcome: string): void {
    setAsking(null);
    setNews(outcome);
  }

  return (
    <main class="page settings-page">
      <div class="panel settings" inert={asking !== null}>
        <h1>{say.heading}</h1>
        <Menu onBack={closeSettings}>
          <div class="tabs" data-row>
            <Options
              label={say.page}
              values={["general", "keyboard", "pad"] as const}
              chosen={page}
              nameOf={(name) => say.pages[name]}
              onChoose={turnTo}
            />
          </div>
          <div class="sheet" key={page}>
            {page === "general" ? <GeneralPage /> : <BindingsPage device={page} onRebind={setAsking} />}
          </div>
          <div class="foot">
            <p class="news" role="status">
              {news} {savingFailed.value && say.notSaved}
            </p>
            <div class="button-row">
              <Button onPress={() => setAsking("reset")}>{say.reset}</Button>
              <Button onPress={closeSettings}>{back}</Button>
            </div>
          </div>{" "}
        </Menu>
      </div>
      {asking === "reset" && <ResetDialog onDone={answer} />}
      {asking !== null && asking !== "reset" && page !== "general" && (
        <RebindDialog device={page} slot={asking} onDone={answer} />
      )}
    </main>
  );
}

function ResetDialog({ onDone }: { readonly onDone: (news: string) => void }) {
  const say = messages.value.settings;
  const cancel = () => onDone("");
  function reset(): void {
    resetSettings();
    linkLanguage.value = null;
    // Read afresh, since the language may just have changed.
    onDone(messages.value.settings.wasReset);
  }
  return (
    <Dialog kind="question" heading={say.resetQuestion} body={<p>{say.resetText}</p>}>
      <Menu onBack={cancel}>
        <Button onPress={cancel}>{say.cancel}</Button>
        <Button onPress={reset}>{say.reset}</Button>
      </Menu>
    </Dialog>
  );
}
