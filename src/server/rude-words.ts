// Finds rude English and Spanish words in a name. Only whole words count, since real names contain most of them.

import { englishDataset, resolveConfusablesTransformer } from "obscenity";

const listOf = (words: string) => words.trim().split(/\s+/);

/** The library lists these, but they are also given names or surnames. */
const ALSO_NAMES = listOf("abo dick dyke hooker kike negro semen");

/** The library's words without its patterns, which match inside other words. */
const LIBRARY_WORDS = englishDataset
  .build()
  .blacklistedTerms.map(({ id }) =>
    englishDataset.getPayloadWithPhraseMetadata({ termId: id, startIndex: 0, endIndex: 0, matchLength: 0 }),
  )
  .flatMap(({ phraseMetadata }) => phraseMetadata?.originalWord.replaceAll(" ", "") ?? [])
  .filter((word) => !ALSO_NAMES.includes(word));

/**
 * Matches a word made only of rude words and of the harmless ones that insults are run together with, as `putamadre`
 * and `shithead` are. Each entry is a regular expression.
 */
function wordPattern(
  rude: readonly string[],
  endings: readonly string[],
  harmless: readonly string[],
): RegExp {
  const rudePart = `(?:${rude.join("|")})(?:${endings.join("|")})?`;
  const otherPart = harmless.join("|");
  return new RegExp(`^(?:${otherPart})*${rudePart}(?:${otherPart}|${rudePart})*$`);
}

const ENGLISH = wordPattern(
  [
    ...new Set(LIBRARY_WORDS),
    ...listOf(`
      f[vx]?ck fuk phuck biatch nigg(?:a|ah|az) rapist titt(?:y|ies) porno sexy shitt(?:y|er|ing) slutty pussies
      kikes (?:big|my)dick dick(?:head|face|sucker) nazi hitler`),
  ],
  listOf("s es ed er ers ing"),
  listOf(`
    x the my your you ur off big fat dumb stupid little dirty jack bull horse dog dip mother pieceof holy eat suck
    sucker lick licker kiss kill hate head hole face bag boy girl lord king master lover hunter star hub shot heil`),
);

/** `ñ` is written `ny`. */
const SPANISH = wordPattern(
  listOf(`
    put[ao] putit[ao] putada puton mierda joder jodete jodid[ao] conyo cabrona? cabronazo polla pendej[ao] verga
    maricon marica culer[ao] culo chinga chingad[ao] follar zorra subnormal sudaca negrata mamon pelotud[ao]
    malparid[ao] ojete conch[ae](?:de)?[ts]umadre nazi hitler`),
  listOf("s es"),
  listOf(`
    x el la los las un una de del tu su mi me te que por gran hij[oa]s? madre padre viej[ao] abuela come chupa cara
    vetea viva soy eres pedazo loc[ao] gord[ao] pinche`),
);

/** No name contains these by chance, so they count inside a word too. */
const ANYWHERE =
  /fuck|nigga|nigger|pussy|cunty|hitler|faggot|bitch|asshole|blowjob|cocksuck|(?:gili|sopla|tonto)poll|putoamo|putavida|hij(?:[oa]s?d?e?|ue)puta|putamadre|malparid/;

const SIGNS: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  "@": "a",
  $: "s",
  "!": "i",
};
const confusables = resolveConfusablesTransformer();

/** Lower-case, with no accents, and with Latin letters for those that look like them. `coño` is not `cono`, a cone. */
function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("ñ", "ny")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) =>
      String.fromCodePoint(confusables.transform(letter.codePointAt(0) ?? 0) ?? 0),
    )
    .toLowerCase();
}

/** Reads `m13rda` as letters. A number that stands alone stays a number. */
function withSignsAsLetters(text: string): string {
  return text.replace(/\S*\p{L}\S*/gu, (word) => word.replace(/./g, (sign) => SIGNS[sign] ?? sign));
}

/** The words, and all of them as one, for `p.u.t.a` and `jerk off`. An initial, as in `Ana L.`, is not joined on. */
function wordsOf(text: string): string[] {
  const words = text.match(/\p{L}+/gu) ?? [];
  const initials = words.filter((word) => word.length === 1).length;
  return initials > 0 && initials < words.length ? words : [...words, words.join("")];
}

/** The name is read in several ways: cut at its capitals, with signs as letters, and with repeats shortened. */
export function isRude(name: string): boolean {
  return [name, name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?=\p{Lu}\p{Ll})/gu, " ")]
    .map(plainLetters)
    .flatMap((text) => [text, withSignsAsLetters(text)])
    .flatMap((text) => [text, text.replace(/(.)\1{2,}/g, "$1"), text.replace(/(.)\1{2,}/g, "$1$1")])
    .flatMap(wordsOf)
    .some((word) => [ENGLISH, SPANISH, ANYWHERE].some((pattern) => pattern.test(word)));
}
