import type { Language } from "../../formats/languages.ts";
import { isLanguage } from "../../formats/languages.ts";

function languageOf(tag: string): string {
  return tag.toLowerCase().split("-")[0] ?? "";
}

/** The first of the browser's languages that the game speaks, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find(isLanguage) ?? "en";
}

/** Uses the browser's own region where it has one: Spain writes 20.000, and Mexico 20,000. */
export function numberFormat(language: Language, tags: readonly string[]): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(tags.find((tag) => languageOf(tag) === language) ?? language);
  } catch {
    // Some systems give a tag that is not well formed, such as en-US@posix.
    return new Intl.NumberFormat(language);
  }
}
