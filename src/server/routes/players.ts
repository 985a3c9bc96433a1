import { Hono } from "hono";
import * as v from "valibot";
import { LANGUAGES } from "../../formats/languages.ts";
import type { Profile } from "../../online/api.ts";
import type { StoredPlayer } from "../database/players.ts";
import { checkName, generateName } from "../names.ts";
import { bodyOf, type Env, limitBody, playerOf, type Services } from "./context.ts";

const profileOf = ({ id: _, ...profile }: StoredPlayer): Profile => profile;

export function playerRoutes(services: Services): Hono<Env> {
  const { store, limits } = services;
  return (
    new Hono<Env>()
      .get("/me", async (context) => context.json(profileOf(await playerOf(context, services))))
      // The page makes its own token, so a backup brings the same player to any browser.
      .put("/me", limitBody(), async (context) => {
        const { caller } = context.var;
        const { language } = await bodyOf(context, v.object({ language: v.picklist(LANGUAGES) }));
        if (caller.player !== null && (await store("findPlayer", caller.player)) === null) {
          await limits.spend("newPlayers", caller);
          await store("addPlayer", caller.player, generateName(language));
        }
        return context.json(profileOf(await playerOf(context, services)));
      })
      .put("/me/name", limitBody(), async (context) => {
        const player = await playerOf(context, services);
        const name = checkName((await bodyOf(context, v.object({ name: v.string() }))).name);
        await store("renamePlayer", player.id, name);
        return context.json(profileOf({ ...player, name }));
      })
      .delete("/me", async (context) => {
        await store("deletePlayer", (await playerOf(context, services)).id);
        return context.json({});
      })
  );
}
