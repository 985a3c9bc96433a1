import { rmSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { addressOfRequest, networkUrlOf } from "../../src/server/addresses.ts";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { tempFolder } from "../command.ts";
import { testStorage } from "./storage.ts";

const data = tempFolder();
afterAll(() => rmSync(data, { recursive: true }));

describe("the embedded database", () => void testStorage(() => connectDatabase({ data })));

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
