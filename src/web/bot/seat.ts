import type { WellIndex } from "../../engine/rules.ts";
import type { Rung } from "../../modes/options.ts";
import type { Setup } from "../../modes/setup.ts";
import { MODES } from "../../modes/table.ts";
import type { Source } from "../../runner/seat.ts";
import { createChunk } from "../browser/chunk.ts";
import { botFailed } from "./status.ts";

const bots = createChunk(async () => {
  const [source, client] = await Promise.all([import("../../runner/bot-source.ts"), import("./client.ts")]);
  return { ...source, ...client };
});

/** A bot's seat. The game waits until the bot's code is here. */
export function botSeat({ mode, rules }: Setup, rung: Rung, well: WellIndex): Source {
  let source: Source | undefined;
  bots.load().then((loaded) => {
    source =
      loaded &&
      (MODES[mode].hasDummy ? loaded.DUMMY : loaded.seatedBot(rung, rules, well, loaded.searchInWorker));
  });
  return {
    read: (view) => source?.read(view) ?? [],
    isReady() {
      if (bots.hasFailed.peek()) botFailed.value = true;
      return source !== undefined;
    },
  };
}
