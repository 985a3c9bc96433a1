import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isLanguage, LANGUAGES, type Language } from "../../../formats/languages.ts";
import { type Chunk, createChunk } from "../../browser/chunk.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import type { Messages } from "./en.ts";

const WORDS: Record<Language, Chunk<Messages>> = {
  en: createChunk(async () => (await import("./en.ts")).en),
  es: createChunk(async () => (await import("./es.ts")).es),
};

/** Each name is in its own language, for someone who cannot read the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", es: "Español" };

/** A link's language holds for the visit, and is not saved. */
export const linkLanguage = signal<Language | null>(null);

const wanted = computed(
  () => linkLanguage.value ?? settings.value.language ?? preferredLanguage(navigator.languages),
);

/** The wanted language, once its words are here. Until then the page stays in the other. */
export const language = computed(
  () => [wanted.value, ...LANGUAGES].find((name) => WORDS[name].content.value) ?? wanted.value,
);

/** The words that every screen may use. Read them only once `followLanguage` has resolved with true. */
export const messages = computed(() => {
  const words = WORDS[language.value].content.value;
  if (words === undefined) throw new Error("no language has been fetched");
  return words;
});

/** A feature's own words, fetched with it. The Spanish has the type of the English, so none can be missing. */
export function translated<Words>(words: {
  readonly en: Words;
  readonly es: NoInfer<Words>;
}): ReadonlySignal<Words> {
  return computed(() => words[language.value]);
}

/** True if the wanted language could not be fetched. */
export const languageFailed = computed(() => WORDS[wanted.value].hasFailed.value);

/** Fetches each language as it comes to be wanted. Resolves once the first has come, or with false if it failed. */
export async function followLanguage(): Promise<boolean> {
  wanted.subscribe((name) => WORDS[name].load());
  return (await WORDS[wanted.peek()].load()) !== undefined;
}

export function prefetchLanguages(): void {
  for (const name of LANGUAGES) WORDS[name].prefetch();
}

const numbers = computed(() => numberFormat(language.value, navigator.languages));

export function formatNumber(number: number): string {
  return numbers.value.format(number);
}

export function chooseLanguage(chosen: Language): void {
  changeSettings({ language: chosen });
  linkLanguage.value = null;
}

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
