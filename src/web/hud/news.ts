// What a screen reader is told of a game.

import type { Ending } from "../../engine/game.ts";
import { placesOf } from "../../engine/match.ts";
import { measureOf } from "../../modes/ranking.ts";
import { isParty } from "../../modes/seats.ts";
import { confirmedState } from "../../runner/runner.ts";
import { type Dispose, disposeAll } from "../browser/events.ts";
import { type PlayedGame, summaryOf } from "../gameplay/played-game.ts";
import { gameOf, type WellView } from "../gameplay/well-view.ts";
import { roundResultOf } from "../render/animation.ts";
import type { Cue } from "../render/cues.ts";
import { formatNumber, messages } from "../ui/language/current.ts";
import { nameOfPlayer, winnerInWords } from "../ui/language/players.ts";
import { formatMerit } from "../ui/language/times.ts";
import { describePiece, describeWell } from "./description.ts";
import { ownerOf } from "./turns.tsx";

export function followNews(game: PlayedGame, tell: (text: string) => void): Dispose {
  const { view, people } = game;
  const wells = view.wells.filter(({ index }) => people.some(({ well }) => well === index));
  return disposeAll(
    ...wells.map((well) =>
      well.cues.on((cue) => {
        const text = newsOf(cue, game, well) ?? readingOf(cue, well);
        // Two people with a well each hear of both, by name.
        if (text) tell(wells.length > 1 ? `${nameOfPlayer(well.index, view.setup)}: ${text}` : text);
      }),
    ),
    view.confirmed.on((event) => {
      if (event.kind === "finish") tell(resultInWords(game, event.ending));
    }),
    // The record is known only once the result has been saved.
    view.own.cues.on(({ kind }) => kind === "newBest" && tell(messages.value.results.newBest)),
  );
}

/** Once the player has asked to hear the well, each move is read out too, for the rest of the visit. */
let readsMoves = false;

function readingOf(cue: Cue, well: WellView): string | null {
  readsMoves ||= cue.kind === "describe";
  if (!readsMoves) return null;
  if (cue.kind === "describe") return describeWell(well);
  if (cue.kind === "chainEnd") return messages.value.reading.cleared;
  return ["enter", "slide", "blocked", "cycle"].includes(cue.kind) ? describePiece(gameOf(well)) : null;
}

function newsOf(cue: Cue, { view }: PlayedGame, well: WellView): string | null {
  const { news, results, versus, game: labels } = messages.value;
  switch (cue.kind) {
    case "enter": {
      const owner = ownerOf(well, cue.pieces);
      return owner === null ? null : versus.turn(nameOfPlayer(owner, view.setup));
    }
    // A chain is told once it has ended, because its steps come faster than speech.
    case "chainEnd":
      if (cue.steps < 2) return null;
      return view.setup.rules.versus
        ? `${labels.chain} ${cue.steps}.`
        : news.chain(cue.steps, formatNumber(cue.points));
    case "level":
      return news.level(cue.level);
    case "danger":
      return cue.isNear ? news.danger : null;
    case "armed":
      return versus.rowsReady(cue.rows);
    case "attack":
      return cue.blocked > 0 ? `${versus.blocked(cue.blocked)}.` : null;
    case "collision":
      return `${versus.blocked(cue.rows)}.`;
    case "warning":
      return versus.rowsComing(cue.rows);
    case "hint":
      return cue.text;
    case "record":
      return results.newBest;
    case "placed":
      if (cue.place !== null && isParty(view.setup)) return `${versus.place(cue.place)}.`;
      return view.ending.peek() === null ? versus.rounds[roundResultOf(cue)] : null;
    default:
      return null;
  }
}

function resultInWords(game: PlayedGame, ending: Ending): string {
  const { setup, runner } = game.view;
  const { match } = confirmedState(runner);
  const places = match && placesOf(match);
  if (places) return winnerInWords(places, setup);
  const { news, results } = messages.value;
  const heading = results.endings[ending];
  const merit = formatMerit(summaryOf(game));
  const isScore = ending !== "cleared" && measureOf(setup.mode) === "score";
  return `${heading}${heading.endsWith("!") ? "" : ":"} ${isScore ? news.points(merit) : merit}.`;
}
