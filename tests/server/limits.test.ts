import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  callApi,
  joinHeadless,
  newIdentity,
  openHeadlessRoom,
  takeSeat,
} from "../../harness/headless-client.ts";
import { addressOfRequest } from "../../src/server/addresses.ts";
import { fetchResult } from "../../src/web/features/online/api.ts";
import { serve } from "../command.ts";
import { answerOf, profileOf } from "./play.ts";

let server;
beforeAll(async () => {
  // Behind a proxy, each test can have an address of its own.
  server = await serve(["--trust-proxy", "X-Forwarded-For"]);
});
afterAll(() => server.stop());

let addresses = 0;
async function newPlayer(address = `10.0.0.${++addresses}`) {
  const identity = newIdentity(server.address, address);
  expect((await profileOf(identity)).status).toBe(200);
  return identity;
}

test("a player gets a name in their language, changes it, and is deleted", async () => {
  const ana = newIdentity(server.address);
  const { name } = await answerOf(ana, "PUT", "me", { language: "es" });
  expect(name).toMatch(
    / (Valiente|Veloz|Alegre|Audaz|Ágil|Noble|Paciente|Brillante|Feliz|Sagaz|Tenaz|Amable|Firme|Azul|Verde|Libre)/,
  );
  expect(await answerOf(ana, "PUT", "me/name", { name: " Ana " })).toMatchObject({ name: "Ana" });
  expect(await answerOf(ana, "DELETE", "me")).toEqual({ status: 200 });
  expect(await answerOf(ana, "POST", "rooms", { tab: "" })).toMatchObject({
    status: 401,
    error: "unknownPlayer",
  });
});

test.each([
  ["PUT", "me/name", { name: 7 }, 400, "badRequest"],
  ["PUT", "me/name", undefined, 400, "badRequest"],
  ["PUT", "me/name", { name: "x".repeat(5000) }, 413, "tooLarge"],
  ["PUT", "me/name", { name: "mierda" }, 400, "nameRude"],
  ["POST", "rooms/ABCD2345", { tab: "" }, 404, "noRoom"],
  ["POST", "rooms/%00", { tab: "" }, 404, "noRoom"],
  ["GET", "nothing", undefined, 404, "notFound"],
])("%s %s with a bad request is told why", async (method, path, body, status, error) => {
  expect(await answerOf(await newPlayer(), method, path, body)).toEqual({
    status,
    error,
    message: expect.any(String),
  });
});

test("a page of another release is told to update, and another site's is allowed nothing", async () => {
  const response = await fetch(`${server.address}api/rooms`, {
    method: "POST",
    headers: { "Columnas-Protocol": "0" },
  });
  expect([
    response.status,
    (await response.json()).error,
    response.headers.get("Access-Control-Allow-Origin"),
  ]).toEqual([426, "outdated", null]);
  expect((await fetch(`${server.address}matchmake/create/match`, { method: "POST" })).status).toBe(405);
});

test.each([
  ["a claim of a win", ({ send }) => send(["won"]), "badMessage"],
  [
    "a frame that lies about its length",
    ({ socket }) => socket.send(Buffer.of(13, 0xdb, 255, 255, 255, 255)),
    "badMessage",
  ],
  ["text", ({ socket }) => socket.send("hello"), "badMessage"],
  ["a flood", ({ send }) => Array.from({ length: 400 }, () => send(["ping", 0, 0])), "tooFast"],
  // Each waits for its pong, since ws itself drops a socket with sixty unanswered.
  ["a stream of ping frames", ({ socket }) => socket.on("pong", () => socket.ping()).ping(), "tooFast"],
  ["a flood of pong frames", ({ socket }) => Array.from({ length: 400 }, () => socket.pong()), "tooFast"],
])("%s costs only its sender, who is told why", async (_, misbehave, refusal) => {
  const [host, guest] = await openHeadlessRoom([await newPlayer(), await newPlayer()]);
  misbehave(guest);
  await guest.until(() => guest.socket.readyState === guest.socket.CLOSED);
  expect(guest.latest.refused).toBe(refusal);
  host.send(["ping", 42, 0]);
  await host.until(() => host.latest.pong === 42 && !host.latest.room.seats[1].isConnected);
});

test("a message over the limit closes its socket as too big", async () => {
  const { socket } = await joinHeadless(await newPlayer(), "rooms");
  socket.send(Buffer.alloc(3000));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("a class of forty behind one address all get rooms, though one of them has been stopped for guessing codes", async () => {
  const guesser = await newPlayer("10.1.1.1");
  const guesses = await Promise.all(
    Array.from({ length: 30 }, () => answerOf(guesser, "POST", "rooms/ABCD2345", { tab: "" })),
  );
  expect(guesses.filter(({ error }) => error === "tooMany")).toHaveLength(10);
  const rooms = await Promise.all(
    Array.from({ length: 20 }, async () =>
      openHeadlessRoom([await newPlayer("10.1.1.1"), await newPlayer("10.1.1.1")]),
    ),
  );
  expect(rooms.map(([, guest]) => guest.latest.room.you)).toEqual(Array(20).fill(1));
});

/** Opens a room, and nine more tabs in it. */
async function openTenSockets(player) {
  const members = [await joinHeadless(player, "rooms")];
  while (members.length < 10)
    members.push(await joinHeadless(player, `rooms/${members[0].latest.room.code}`, randomUUID()));
  return members;
}

test("a player gets ten sockets, even with more seats reserved, and a classmate still gets one", async () => {
  const greedy = await newPlayer("10.4.4.4");
  const spare = await answerOf(greedy, "POST", "rooms", { tab: "" });
  await openTenSockets(greedy);
  expect(await answerOf(greedy, "POST", "rooms", { tab: "" })).toMatchObject({
    status: 429,
    error: "tooManyTabs",
  });
  await expect(takeSeat(greedy, spare)).rejects.toThrow("closed");
  expect((await joinHeadless(await newPlayer("10.4.4.4"), "rooms")).latest.room.you).toBe(0);
});

test("an address with 300 sockets open is told why it gets no new seat, but a seated player gets back in", async () => {
  const [seated, late, elsewhere] = [
    await newPlayer("10.2.2.2"),
    await newPlayer("10.2.2.2"),
    await newPlayer(),
  ];
  const route = `rooms/${(await answerOf(seated, "POST", "rooms", { tab: "" })).room.roomId}`;
  const { socket } = await joinHeadless(seated, route);
  await once(socket.close() ?? socket, "close");
  const members = await Promise.all(
    Array.from({ length: 30 }, async () => openTenSockets(await newPlayer("10.2.2.2"))),
  );
  for (const path of ["rooms", route])
    expect(await answerOf(late, "POST", path, { tab: "" })).toMatchObject({
      status: 429,
      error: "tooManySockets",
    });
  expect((await answerOf(elsewhere, "POST", "rooms", { tab: "" })).status).toBe(200);
  expect((await joinHeadless(seated, route)).latest.room.you).toBe(0);
  for (const { socket } of members.flat()) socket.close();
  await expect.poll(async () => (await answerOf(late, "POST", "rooms", { tab: "" })).status).toBe(200);
});

test("a seated player gets back in though their address has used up its requests, and they their wrong codes", async () => {
  const [seated, other] = [await newPlayer("10.5.5.5"), await newPlayer("10.5.5.5")];
  const route = `rooms/${(await joinHeadless(seated, "rooms")).latest.room.code}`;
  await Promise.all(
    Array.from({ length: 21 }, () => answerOf(seated, "POST", "rooms/ABCD2345", { tab: "" })),
  );
  const request = "GET /api/x HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 10.5.5.5\r\n";
  const flood = connect(new URL(server.address).port, "127.0.0.1");
  flood.write(`${`${request}\r\n`.repeat(6000)}${request}Connection: close\r\n\r\n`);
  await once(flood.resume(), "close");
  expect(await answerOf(other, "POST", route, { tab: "" })).toMatchObject({ error: "tooMany" });
  expect((await joinHeadless(seated, route)).latest.room.you).toBe(0);
});

test.each([
  ["no proxy", {}, "10.0.0.9", "10.0.0.9"],
  ["a public URL", { publicUrl: true }, "10.0.0.9", "3.3.3.3"],
  ["a public URL and a peer that is no proxy", { publicUrl: true }, "9.9.9.9", "9.9.9.9"],
  ["no trusted proxy", { publicUrl: true, trustProxy: 0 }, "10.0.0.9", "10.0.0.9"],
  ["two proxies", { trustProxy: 2 }, "9.9.9.9", "2.2.2.2"],
  ["more proxies than there were", { trustProxy: 4 }, "9.9.9.9", "9.9.9.9"],
  ["a header", { trustProxy: "fly-client-ip" }, "9.9.9.9", "4.4.4.4"],
  ["a header that is missing", { trustProxy: "x-real-ip" }, "9.9.9.9", "9.9.9.9"],
])("with %s, a request is counted against the right address", (_, options, remoteAddress, address) => {
  const headers = { "x-forwarded-for": "1.1.1.1, 2.2.2.2, 3.3.3.3", "fly-client-ip": "4.4.4.4" };
  expect(addressOfRequest({ socket: { remoteAddress }, headers }, options)).toBe(address);
});

test("seats that others have reserved never keep a player from coming back", async () => {
  const [ana, other] = [await newPlayer(), await newPlayer()];
  const route = `rooms/${(await joinHeadless(ana, "rooms")).latest.room.code}`;
  for (let seats = 0; seats < 110; seats++) await answerOf(other, "POST", route, { tab: "" });
  expect((await joinHeadless(ana, route)).latest.room.you).toBe(0);
});

test("a page takes a match to be void only if it is over and the server has no result", async () => {
  const clients = await openHeadlessRoom([await newPlayer(), await newPlayer()]);
  const [host, guest] = clients;
  for (const { send } of clients) send(["ready", true]);
  await host.until(() => host.latest.match);
  const { id } = host.latest.match;
  expect(await fetchResult(host.identity, id)).toBeNull();
  guest.send(["leave"]);
  await expect.poll(() => fetchResult(host.identity, id)).toMatchObject({ places: null });
  expect(await fetchResult({ ...host.identity, url: `${server.address}nothing/` }, id)).toBeNull();
});

test("a refusal for an hourly limit gives the true wait", async () => {
  const signIn = () => callApi(newIdentity(server.address, "10.3.3.3"), "PUT", "me", { language: "en" });
  await Promise.all(Array.from({ length: 200 }, signIn));
  const response = await signIn();
  const { retryAfter, message } = await response.json();
  expect([response.status, response.headers.get("Retry-After")]).toEqual([429, String(retryAfter)]);
  expect(retryAfter).toBeGreaterThan(3540);
  expect(message).toBe("too many requests; try again in 60 minutes");
});

test("a second tab takes a player's place in the queue, and is never paired with the first", async () => {
  const ana = await newPlayer();
  const [first, second] = [await joinHeadless(ana, "queue"), await joinHeadless(ana, "queue")];
  await first.until(() => first.latest.refused);
  expect([first.latest.refused, second.latest.waiting]).toEqual(["replaced", 0]);
  second.socket.close();
});
