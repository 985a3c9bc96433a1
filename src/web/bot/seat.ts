import type { Rules } from "../../engine/rules.ts";
import type { ComputerSeat } from "../../modes/seats.ts";
import type { Source } from "../../runner/source.ts";
import { createChunk } from "../browser/chunk.ts";
import { botFailed } from "./status.ts";

const bots = createChunk(async () => {
  const [source, client] = await Promise.all([import("../../runner/bot-source.ts"), import("./client.ts")]);
  return { ...source, ...client };
});

/** The source of a computer's seat. The game waits until the bot's code is here. */
export function computerInWorker(seat: ComputerSeat, rules: Rules): Source {
  let source: Source | undefined;
  bots.load().then((loaded) => {
    source = loaded?.computerSource(seat, rules, loaded.searchInWorker);
  });
  return {
    read: (view) => source?.read(view) ?? [],
    isReady() {
      if (bots.hasFailed.peek()) botFailed.value = true;
      return source !== undefined;
    },
  };
}
