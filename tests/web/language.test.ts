import { expect, test, vi } from "vitest";
import { numberFormat, preferredLanguage } from "../../src/web/ui/language/current.ts";
import { formatTimeGap } from "../../src/web/ui/language/times.ts";

test.each([
  [["es-AR", "en"], "es"],
  [["ca", "ES", "en"], "es"],
  [["en-US", "es"], "en"],
  [["est", "de"], "en"],
  [[], "en"],
])("a browser in %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test("a split's gap always has its tenths", () => {
  vi.stubGlobal("navigator", { languages: ["en"] });
  expect([60, -18, 0, 599].map(formatTimeGap)).toEqual(["+1.0", "−0.3", "+0.0", "+10.0"]);
});

test.each([
  ["en", ["es-ES"], "1,234,567"],
  ["es", ["en-US"], "1.234.567"],
  ["es", ["es-MX"], "1,234,567"],
  ["en", ["en-US@posix"], "1,234,567"],
])("%s in a browser in %j writes %s", (language, tags, text) => {
  expect(numberFormat(language, tags).format(1_234_567)).toBe(text);
});
