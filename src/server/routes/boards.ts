import { randomUUID } from "node:crypto";
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { wholeNumber } from "../../formats/limits.ts";
import { TABLES } from "../../modes/ranking.ts";
import { LADDER, PERIODS, type Places, Submission } from "../../online/boards.ts";
import { type Refusal, RefusalError } from "../../online/refusal.ts";
import { boardOf, dayAt, dayOf, isDaily } from "../boards/calendar.ts";
import type { CheckedResult } from "../boards/check.ts";
import type { CheckerApi } from "../boards/worker.ts";
import { MAX_GAME_BYTES } from "../limits.ts";
import { startThread } from "../threads.ts";
import { bodyOf, type Env, limitBody, playerOf, type Services } from "./context.ts";

/** A page's clock may run a little fast. */
const CLOCK_SLACK = 0.99;
/** Past this, a page is told to try later, and keeps its ticket. */
const MAX_WAITING_GAMES = 100;

const BoardRequest = v.object({
  table: v.picklist([...TABLES, LADDER]),
  period: v.picklist(PERIODS),
  page: v.optional(v.pipe(v.string(), v.toNumber(), wholeNumber(1, 1e9)), "1"),
  date: v.optional(v.pipe(v.string(), v.toNumber())),
});

/** Checks games in a thread, which starts with the first. A player has one in it at a time, so nobody can fill it. */
function createChecker() {
  let thread: ReturnType<typeof startThread<CheckerApi>> | undefined;
  const waiting = new Set<string>();
  return async (player: string, submission: Submission, seed: number): Promise<CheckedResult | null> => {
    if (waiting.has(player)) throw new RefusalError("tooMany");
    if (waiting.size >= MAX_WAITING_GAMES) throw new RefusalError("unavailable");
    thread ??= startThread<CheckerApi>(new URL("../boards/worker.js", import.meta.url));
    waiting.add(player);
    return thread.api.checkSubmission(submission, seed).finally(() => waiting.delete(player));
  };
}

export function boardRoutes(services: Services): Hono<Env> {
  const { store, limits } = services;
  const check = createChecker();

  async function listedPlayerOf(context: Context<Env>): Promise<string> {
    const { id, isListed } = await playerOf(context, services);
    if (!isListed) throw new RefusalError("notListed");
    return id;
  }

  /** A ticket is spent only with its verdict, so a game that met a fault of the server's can be sent again. */
  async function enterOnTicket(player: string, submission: Submission): Promise<Places | Refusal> {
    const { ticket: id, table, ticks } = submission;
    if (id === undefined) return "badTicket";
    const ticket = await store("findTicket", player, id);
    // A game whose answer was lost is sent again, and has its ticket's id.
    if (ticket === undefined)
      return (await store("findPlaces", player, id, table, dayAt(Date.now()))) ?? "badTicket";
    // A refusal spends it too, so one ticket buys one check.
    const refuse = (refusal: Refusal) => store("spendTicket", player, id).then(() => refusal);
    if (Date.now() - ticket.issued_at < (CLOCK_SLACK * 1000 * ticks) / TICKS_PER_SECOND)
      return refuse("tooEarly");
    const result = await check(player, submission, ticket.seed);
    if (result === null) return refuse("badGame");
    return store("enterGame", { ...result, id, ticket: id, player, table, day: dayAt(Date.now()) });
  }

  async function enterDaily(player: string, submission: Submission): Promise<Places | Refusal> {
    const { table, date = 0 } = submission;
    const day = dayOf(table, date, Date.now());
    const result = day === null ? null : await check(player, submission, date);
    if (day === null || result === null) return "badGame";
    return store("enterGame", { ...result, id: randomUUID(), ticket: null, player, table, day });
  }

  return new Hono<Env>()
    .put("/me/listing", limitBody(), async (context) => {
      const { id } = await playerOf(context, services);
      await store("setListing", id, (await bodyOf(context, v.object({ isListed: v.boolean() }))).isListed);
      return context.json({});
    })
    .post("/tickets", async (context) => {
      const player = await listedPlayerOf(context);
      await limits.spend("tickets", context.var.caller);
      return context.json(await store("issueTickets", player));
    })
    .post("/games", limitBody(MAX_GAME_BYTES), async (context) => {
      const player = await listedPlayerOf(context);
      await limits.spend("games", context.var.caller);
      const submission = await bodyOf(context, Submission);
      const places = await (isDaily(submission.table) ? enterDaily : enterOnTicket)(player, submission);
      if (typeof places === "string") throw new RefusalError(places);
      return context.json(places);
    })
    .get("/games/:id{[0-9a-f-]{36}}", async (context) => {
      const replay = await store("findReplay", context.req.param("id"));
      if (replay === null) throw new RefusalError("notFound");
      return context.body(replay, 200, { "Content-Type": "application/json" });
    })
    .get("/boards/:table/:period", async (context) => {
      const asked = v.safeParse(BoardRequest, { ...context.req.query(), ...context.req.param() });
      const day = asked.success ? dayOf(asked.output.table, asked.output.date, Date.now()) : null;
      if (!asked.success || day === null) throw new RefusalError("badRequest");
      const { table, period, page } = asked.output;
      const hash = context.var.caller.player;
      const viewer = hash === null ? null : await store("findPlayer", hash);
      return context.json(
        await store("readBoard", boardOf(table, period, day).key, page, viewer?.id ?? null),
      );
    });
}
