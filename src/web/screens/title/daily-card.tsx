import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../game/current-game.ts";
import { messages } from "../../language/current.ts";
import { formatMerit } from "../../language/times.ts";
import { goTo } from "../../router/router.ts";
import { dailyState, streakOf } from "../../storage/daily.ts";
import { allGames } from "../../storage/history.ts";
import { ModeCard } from "../../ui/mode-card.tsx";

/** Says whether today's try is open, paused or done, and continues a paused one. */
export function DailyCard() {
  const { modes, moreModes: say } = messages.value;
  const state = dailyState(allGames(), Date.now());
  const streak = streakOf(allGames(), Date.now());
  const about = {
    open: () => say.about.daily,
    paused: () => say.dailyPaused,
    done: () =>
      state.kind === "done" && state.game ? say.dailyDone(formatMerit(state.game)) : say.dailyGivenUp,
  }[state.kind]();
  return (
    <ModeCard
      name="daily"
      picture="daily"
      label={modes.daily}
      about={about}
      setup={modeSetup("daily")}
      remark={streak > 0 ? say.streak(streak) : undefined}
      onPress={
        state.kind === "paused" ? () => goTo({ game: state.game.id }) : () => openGame(modeSetup("daily"))
      }
    />
  );
}
