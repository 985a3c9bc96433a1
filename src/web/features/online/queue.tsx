import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { Button } from "../../ui/button.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { notice } from "../../ui/notice.ts";
import { currentNotes } from "../../ui/router/notes.ts";
import { currentScreen } from "../../ui/router/router.ts";
import { Emblem } from "./emblem.tsx";
import { FaultPage, leaveOnline } from "./fault-page.tsx";
import { faultInWords, profile } from "./player.ts";
import { type Search, search, startSearch } from "./search.ts";
import { onlineWords } from "./words.ts";

const WAITING_WELL = ["......", "..R...", ".RG..B", "YGBPYB"];

function searchInWords(state: Search): string {
  const say = onlineWords.value;
  if (state.kind === "failed") return faultInWords(state.fault);
  if (state.others === null) return say.connecting;
  return state.others === 0 ? say.nobodyWaiting : say.othersWaiting(state.others);
}

/** Over the practice game. */
function SearchNotice() {
  const state = search.value;
  if (state === null || currentScreen.value === "queue") return null;
  return (
    <p class="panel search-notice" role="status">
      {state.kind === "failed" ? searchInWords(state) : onlineWords.value.searching}
    </p>
  );
}

/** Quick match. */
export function Queue() {
  const say = onlineWords.value;
  useLayoutEffect(() => {
    notice.value = SearchNotice;
    startSearch();
  }, []);
  const [state, player] = [search.value, profile.value];
  if (state?.kind === "failed") return <FaultPage fault={state.fault} />;
  return (
    <main class="page">
      <section class="panel dialog searching">
        <h1>{say.quickMatch}</h1>
        <div class="small-well">
          {player && <Emblem name={player.name} size={1.7} />}
          <Jewels rows={WAITING_WELL} size={1.7} />
        </div>
        {player && (
          <p>
            <bdi>{player.name}</bdi> · {say.rating} {formatNumber(player.rating)}
          </p>
        )}
        <p class="news" role="status">
          {currentNotes().read("rivalLeft", v.boolean()) && `${say.backInQueue} `}
          {state && searchInWords(state)}
        </p>
        <Menu onBack={leaveOnline}>
          <Button name="practise" onPress={() => openGame(modeSetup("practice"))}>
            {say.practise}
          </Button>
          <Button onPress={leaveOnline}>{messages.value.cancel}</Button>
        </Menu>
      </section>
    </main>
  );
}
