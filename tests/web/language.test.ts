import { expect, test } from "vitest";
import { numberFormat, preferredLanguage } from "../../src/web/language/languages.ts";

test.each([
  [["es-AR", "en"], "es"],
  [["ca", "ES", "en"], "es"],
  [["en-US", "es"], "en"],
  [["est", "de"], "en"],
  [[], "en"],
])("a browser in %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test.each([
  ["en", ["es-ES"], "1,234,567"],
  ["es", ["en-US"], "1.234.567"],
  ["es", ["es-MX"], "1,234,567"],
  ["en", ["en-US@posix"], "1,234,567"],
])("%s in a browser in %j writes %s", (language, tags, text) => {
  expect(numberFormat(language, tags).format(1_234_567)).toBe(text);
});
