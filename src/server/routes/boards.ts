import type { Context } from "hono";
import { Hono } from "hono";
import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { wholeNumber } from "../../formats/rules-schema.ts";
import { setupOfTable, TABLES } from "../../modes/ranking.ts";
import { MODES } from "../../modes/table.ts";
import type { Places } from "../../online/boards.ts";
import { LADDER, PERIODS, Submission } from "../../online/boards.ts";
import { RefusalError } from "../../online/refusal.ts";
import { boardOf, dayOf } from "../boards/calendar.ts";
import { createChecker } from "../boards/checker.ts";
import { MAX_GAME_BYTES } from "../limits.ts";
import type { Env, Services } from "./context.ts";
import { bodyOf, limitBody, playerOf } from "./context.ts";

/** A page's clock may run a little fast. */
const CLOCK_SLACK = 0.99;

const BoardRequest = v.object({
  table: v.picklist([...TABLES, LADDER]),
  period: v.picklist(PERIODS),
  page: v.optional(v.pipe(v.string(), v.toNumber(), wholeNumber(1, 1e9)), "1"),
  date: v.optional(v.pipe(v.string(), v.toNumber())),
});

export function boardRoutes(services: Services): Hono<Env> {
  const { store, limits } = services;
  const checker = createChecker();

  async function listedPlayerOf(context: Context<Env>): Promise<string> {
    const { id, isListed } = await playerOf(context, services);
    if (!isListed) throw new RefusalError("notListed");
    return id;
  }

  async function enter(player: string, submission: Submission): Promise<Places> {
    const { table, date, ticks } = submission;
    if (checker.isFull()) throw new RefusalError("unavailable");
    // It is spent even if the game is refused, so one ticket buys one check.
    const ticket = await store("spendTicket", player, submission.ticket);
    if (ticket === undefined) throw new RefusalError("badTicket");
    if (Date.now() - ticket.issued_at < (CLOCK_SLACK * 1000 * ticks) / TICKS_PER_SECOND)
      throw new RefusalError("tooEarly");
    const { seed, ranking } = MODES[setupOfTable(table)?.mode ?? "classic"];
    const day = dayOf(table, date, Date.now());
    const result =
      day !== null && (await checker.check(submission, seed === "date" ? (date ?? 0) : ticket.seed));
    if (!result) throw new RefusalError("badGame");
    const places = await store("enterGame", {
      ...result,
      id: submission.ticket,
      player,
      table,
      day,
      isOneTry: ranking?.oneTry === true,
    });
    if (typeof places === "string") throw new RefusalError(places);
    return places;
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
      return context.json(await enter(player, await bodyOf(context, Submission)));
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
