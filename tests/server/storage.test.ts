import { rmSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { addressOfRequest, networkUrlOf } from "../../src/server/addresses.ts";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { checkName, generateName } from "../../src/server/names.ts";
import { tempFolder } from "../command.ts";
import { testStorage } from "./storage.ts";

const data = tempFolder();
afterAll(() => rmSync(data, { recursive: true }));

describe("the embedded database", () => void testStorage(() => connectDatabase({ data })));

test.each([
  ["  Ana   María ", "Ana María"],
  ["computadora", "computadora"],
  ["Cono Azul", "Cono Azul"],
  ["<b>&amp;</b>", "<b>&amp;</b>"],
  ["宝石", "宝石"],
])("the name %j is allowed", (typed, name) => {
  expect(checkName(typed)).toBe(name);
});

test.each([
  ["", "1 to 20"],
  ["a".repeat(21), "1 to 20"],
  ["Ana\u202e", "invisible"],
  ["\u3164", "invisible"],
  ["Gran CABRÓN", "not allowed"],
  ["m13rda", "not allowed"],
  ["p.u.t.a", "not allowed"],
  ["fuck you", "not allowed"],
])("the name %j is refused", (typed, cause) => {
  expect(() => checkName(typed)).toThrow(cause);
});

test("every generated name is one that a player could choose", () => {
  for (const language of ["en", "es"]) {
    for (const name of Array.from({ length: 1500 }, () => generateName(language)))
      expect(checkName(name)).toBe(name);
  }
});

test("a server on loopback has no address for other devices, and one on a network has its own", () => {
  expect(["127.0.0.1", "::1", "192.168.1.7"].map((address) => networkUrlOf({ address, port: 80 }))).toEqual([
    null,
    null,
    "http://192.168.1.7:80/",
  ]);
});

test("a forwarded address is believed only behind a proxy, and only the proxy's own entry", () => {
  const from = (remoteAddress) => ({
    socket: { remoteAddress },
    headers: { "x-forwarded-for": "192.0.2.1, 198.51.100.2" },
  });
  const behindProxy = { publicUrl: new URL("https://games.example/") };
  expect([
    addressOfRequest(from("127.0.0.1"), {}),
    addressOfRequest(from("127.0.0.1"), behindProxy),
    addressOfRequest(from("203.0.113.9"), behindProxy),
  ]).toEqual(["127.0.0.1", "198.51.100.2", "203.0.113.9"]);
});
