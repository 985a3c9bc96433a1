import { computed, signal } from "@preact/signals";
import type { Language } from "../../formats/languages.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { en, type Messages } from "./en.ts";
import { es } from "./es.ts";
import { numberFormat, preferredLanguage } from "./languages.ts";

export const MESSAGES: Record<Language, Messages> = { en, es };

/** A link's language holds for the visit, and is not saved. */
export const linkLanguage = signal<Language | null>(null);

export const language = computed(
  () => linkLanguage.value ?? settings.value.language ?? preferredLanguage(navigator.languages),
);

export const messages = computed(() => MESSAGES[language.value]);

const numbers = computed(() => numberFormat(language.value, navigator.languages));

export function formatNumber(number: number): string {
  return numbers.value.format(number);
}

export function chooseLanguage(chosen: Language): void {
  changeSettings({ language: chosen });
  linkLanguage.value = null;
}
