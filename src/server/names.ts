import { randomInt } from "node:crypto";
import type { Language } from "../formats/languages.ts";
import { RefusalError } from "../online/refusal.ts";
import { isRude } from "./rude-words.ts";

const MAX_NAME = 20;

/** The Spanish adjectives are the same for either gender. */
const WORDS = {
  en: {
    nouns:
      "Lynx Heron Falcon Otter Ibex Swift Gecko Finch Lantern Fountain Comet Garnet Topaz Opal Jasmine Cypress",
    adjectives:
      "Brave Calm Clever Bright Nimble Merry Noble Patient Quick Bold Gentle Golden Lucky Keen Steady Wild",
  },
  es: {
    nouns:
      "Lince Garza Halcón Nutria Íbice Vencejo Jilguero Farol Fuente Cometa Granate Topacio Ópalo Jazmín Ciprés Alondra",
    adjectives:
      "Valiente Veloz Alegre Audaz Ágil Noble Paciente Brillante Feliz Sagaz Tenaz Amable Firme Azul Verde Libre",
  },
} satisfies Record<Language, object>;

export function generateName(language: Language): string {
  const [noun, adjective] = Object.values(WORDS[language]).map((words) => {
    const list = words.split(" ");
    return list[randomInt(list.length)];
  });
  const name = language === "es" ? `${noun} ${adjective}` : `${adjective} ${noun}`;
  const numbered = `${name} ${randomInt(10, 100)}`;
  return numbered.length <= MAX_NAME ? numbered : name;
}

/** The scripts that spell with a zero-width joiner or non-joiner, as Persian does. */
const JOINING_SCRIPTS =
  "Arabic Syriac Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala"
    .split(" ")
    .map((script) => `\\p{Script_Extensions=${script}}`)
    .join("");

/** A joiner after a letter of those scripts, or a selector of a Han character's form. Each changes what is seen. */
const SPELLING_CONTROL = new RegExp(
  `(?<=[[${JOINING_SCRIPTS}]--\\p{Script_Extensions=Latin}])[\\u200c\\u200d]|(?<=\\p{Script=Han})\\p{Variation_Selector}`,
  "gv",
);

// biome-ignore lint/complexity/useRegexLiterals: The compiler's target has no `v` flag.
const EMOJI = new RegExp("\\p{RGI_Emoji}\\ufe0f?", "gv");

/** U+2800 is the empty Braille cell. */
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** No language stacks three general accents, or three of one mark. A Burmese syllable has up to five marks of its own script. */
const STACKED_MARKS = /\p{Script=Inherited}{3}|(\p{M})\1\1|\p{M}{6}/u;

/** Signs that are several letters wide: whole phrases, long dashes, ornaments and cuneiform. */
const WIDE_SIGNS = /[\ufdfa-\ufdfd\u2e3a\u2e3b\u0bf5\u0bf8\u102a\ua9c1-\ua9c5\p{Script=Cuneiform}]/gu;
const WIDE_SIGN_LENGTH = 5;

function lengthOf(name: string): number {
  return [...name.replace(WIDE_SIGNS, "w".repeat(WIDE_SIGN_LENGTH))].length;
}

function hasPlainCharacters(name: string): boolean {
  // An emoji counts as a letter, whatever joiners it is made with.
  const rest = name.replace(SPELLING_CONTROL, "").replace(EMOJI, "e");
  return !INVISIBLE.test(rest) && !STACKED_MARKS.test(rest) && /[\p{L}\p{N}]/u.test(rest);
}

/** Returns the name with its spacing tidied, or throws the reason that it is refused. */
export function checkName(typed: string): string {
  // A Persian keyboard types the non-joiner with Shift and Space, so one often strays after a space.
  const name = typed
    .normalize()
    .replace(/\s[\s\u200c]*/g, " ")
    .trim();
  if (name === "" || lengthOf(name) > MAX_NAME) throw new RefusalError("nameLength");
  if (!hasPlainCharacters(name)) throw new RefusalError("nameCharacters");
  if (isRude(name)) throw new RefusalError("nameRude");
  return name;
}
