import { randomInt } from "node:crypto";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Language } from "../formats/languages.ts";
import { RefusalError } from "../online/refusal.ts";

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

/** Matched as whole words only, or `computadora` would be refused. */
const RUDE_SPANISH =
  /^(put[ao]|putit[ao]|putada|mierda|joder|jodid[ao]|coño|cabron|cabrona|gilipollas|polla|pendej[ao]|verga|maricon|marica|culer[ao]|chinga|chingad[ao]|hijo?d?eputa|hijueputa|follar|zorra|subnormal|sudaca|negrata|nazi|hitler|mamon|pelotud[ao]|conchatumadre|malparid[ao])(e?s)?$/;

/** Ordinary Spanish names and words that the English list finds something in. */
const INNOCENT = ["analia", "analis", "analog", "cumbia", "cumbre", "cumple", "negro", "negra", "asunci"];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const rudeEnglish = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
  ...englishRecommendedTransformers,
});

const LOOK_ALIKES: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", "@": "a", $: "s" };

function isRude(name: string): boolean {
  // Accents go, but for the tilde: `cono` is a cone.
  const plain = name
    .normalize("NFKD")
    .replace(/(?!\u0303)\p{M}/gu, "")
    .normalize();
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  const readings = [spaced, spaced.replace(/[01345@$]/g, (sign) => LOOK_ALIKES[sign] ?? sign)];
  const words = readings.flatMap((text) => [...text.split(/\P{L}+/u), text.replace(/\P{L}/gu, "")]);
  return words.some((word) => RUDE_SPANISH.test(word)) || rudeEnglish.hasMatch(plain.toLowerCase());
}

/** Returns the name with its spacing tidied, or throws the reason that it is refused. */
export function checkName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, " ").trim();
  if (name === "" || [...name].length > MAX_NAME) throw new RefusalError("nameLength");
  if (/[\p{C}\u115f\u1160\u3164\uffa0]|\p{M}{3}/u.test(name) || !/[\p{L}\p{N}]/u.test(name))
    throw new RefusalError("nameCharacters");
  if (isRude(name)) throw new RefusalError("nameRude");
  return name;
}
