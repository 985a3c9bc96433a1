import { computed } from "@preact/signals";
import { language, messages } from "./current.ts";
import { enScreens } from "./en-screens.ts";
import { esScreens } from "./es-screens.ts";

const SCREEN_WORDS = { en: enScreens, es: esScreens };

/** All of `messages`, and the words of the screens that are fetched on demand. The first screen must not import it. */
export const screenMessages = computed(() => ({ ...messages.value, ...SCREEN_WORDS[language.value] }));
