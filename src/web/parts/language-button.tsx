import { chooseLanguage, language, MESSAGES } from "../language/current.ts";

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageButton() {
  const other = language.value === "en" ? "es" : "en";
  return (
    <button type="button" class="button" lang={other} onClick={() => chooseLanguage(other)}>
      <svg class="icon" aria-hidden="true" viewBox="-10 -10 20 20">
        <circle r="8.5" />
        <ellipse rx="3.8" ry="8.5" />
        <path d="M-8.5 0h17" />
      </svg>
      {MESSAGES[other].languageName}
    </button>
  );
}
