import { useLayoutEffect, useState } from "preact/hooks";
import { dailySeed, modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { streakOf, tryNumber } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { bestDailyOn } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { formatMerit } from "../../ui/language/times.ts";
import { ModeCard } from "../../ui/mode-card.tsx";

/** The date is polled, because a timer set for midnight would stand still while the machine sleeps. */
const CHECK_DATE_MS = 5000;

/** Renders the component again when the date changes. */
function useToday(): number {
  const [, setToday] = useState(dailySeed(Date.now()));
  useLayoutEffect(() => {
    const timer = setInterval(() => setToday(dailySeed(Date.now())), CHECK_DATE_MS);
    return () => clearInterval(timer);
  }, []);
  return dailySeed(Date.now());
}

/** Starts a try, and shows today's best and the streak. */
export function DailyCard() {
  const { modes, moreModes: say } = messages.value;
  const games = allGames();
  const best = bestDailyOn(games, useToday());
  const streak = streakOf(games, Date.now());
  return (
    <ModeCard
      name="daily"
      picture="daily"
      label={modes.daily}
      about={best ? say.dailyBest(formatMerit(best), tryNumber(games, best)) : say.about.daily}
      setup={modeSetup("daily")}
      remark={streak > 0 ? say.streak(streak) : undefined}
      onPress={() => openGame(modeSetup("daily"))}
    />
  );
}
