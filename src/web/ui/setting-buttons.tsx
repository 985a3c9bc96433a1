import { changeSettings, settings } from "../storage/settings.ts";
import { Icon } from "./icon.tsx";
import { chooseLanguage, LANGUAGE_NAMES, language, messages } from "./language/current.ts";

export function SoundButton({ tabIndex }: { readonly tabIndex?: number }) {
  const { muted } = settings.value;
  return (
    <button
      type="button"
      class="button icon-button sound-button"
      aria-label={messages.value.commands.mute}
      aria-pressed={muted}
      tabIndex={tabIndex}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <Icon name={muted ? "muted" : "sound"} />
    </button>
  );
}

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageButton() {
  const other = language.value === "en" ? "es" : "en";
  return (
    <button type="button" class="button" lang={other} onClick={() => chooseLanguage(other)}>
      <Icon name="globe" />
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
