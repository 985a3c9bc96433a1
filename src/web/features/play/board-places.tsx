// What a game's results say of the leaderboards.

import type { Summary } from "../../../formats/summary.ts";
import { firstRung } from "../../../modes/seats.ts";
import { PERIODS } from "../../../online/boards.ts";
import { type Answer, answerTo } from "../../storage/answers.ts";
import { isDailyTry } from "../../storage/daily.ts";
import { hasRankedResult } from "../../storage/tables.ts";
import { isFromServer, isListed, isWaitingForServer, ticketOf } from "../../storage/tickets.ts";
import { Button } from "../../ui/button.tsx";
import { formatNumber } from "../../ui/language/current.ts";
import { goTo } from "../../ui/router/router.ts";
import { boardsWords } from "../boards/words.ts";
import { faultInWords } from "../online/player.ts";

interface SummaryProps {
  readonly summary: Summary;
}

/** True if there are boards that the player has not joined, and that take games like this one. */
export function isWorthJoiningFor(summary: Summary): boolean {
  return !isListed.value && hasRankedResult(summary) && firstRung(summary) === null && isFromServer();
}

/** Opens this game's board, which says what joining makes public. */
export function JoinButton({ summary }: SummaryProps) {
  return (
    <Button name="boards" onPress={() => goTo({ screen: "boards", table: summary.table ?? undefined })}>
      {boardsWords.value.offer}
    </Button>
  );
}

function answerInWords(answer: Answer): string {
  const say = boardsWords.value;
  if (typeof answer === "string") return faultInWords(answer);
  const places = PERIODS.flatMap((period) => {
    const place = answer[period];
    return place === null ? [] : `${say.periods[period]} ${say.place(formatNumber(place))}`;
  });
  return places.join(" · ") || say.olderStays;
}

function statusOf(summary: Summary): string | null {
  const say = boardsWords.value;
  const answer = answerTo(summary.id);
  if (answer !== undefined) return answerInWords(answer);
  if (firstRung(summary) !== null) return say.withBot;
  if (!isDailyTry(summary) && ticketOf(summary.id) === undefined) return say.noTicket;
  return isWaitingForServer.value ? say.sentLater : null;
}

/** For a player who has joined: the game's places, or why it has none. */
export function BoardPlaces({ summary }: SummaryProps) {
  const status = isListed.value && hasRankedResult(summary) && statusOf(summary);
  return status ? (
    <p class="note" role="status">
      {status}
    </p>
  ) : null;
}
