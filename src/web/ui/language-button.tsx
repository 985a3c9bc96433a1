import { chooseLanguage, LANGUAGE_NAMES, language } from "../language/current.ts";
import { Icon } from "./icon.tsx";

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
