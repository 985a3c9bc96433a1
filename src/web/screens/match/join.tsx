import { useLayoutEffect } from "preact/hooks";
import type { Seat } from "../../../engine/rules.ts";
import { clearSeats, deviceOf, seats, takeSeat } from "../../input/seats.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { openGame, openPage, openSettings } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { SeatControls } from "../../parts/hints.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Slider } from "../../parts/setting-rows.tsx";
import { modeSetup } from "../../play/setup.ts";
import { settings } from "../../storage/settings.ts";

/** A player's first press joins, and their later ones work the menu. Whoever has not joined gets their keys. */
export function Join() {
  const { versus: say, modes, back } = messages.value;
  useLayoutEffect(clearSeats, []);
  function start(): void {
    const { firstHandicap, secondHandicap } = settings.value;
    openGame(modeSetup("versus-local", 0, null, { handicap: [firstHandicap, secondHandicap] }));
  }
  const leave = () => openPage("versus");
  return (
    <main class="page">
      <div class="panel settings join">
        <h1>{modes["versus-local"]}</h1>
        <Menu onBack={leave} intercept={takeSeat}>
          <div class="places">
            <Place seat={1} />
            <Place seat={0} />
          </div>
          <div class="foot">
            <div class="button-row" data-row>
              <Button first onPress={start}>
                {say.start}
              </Button>
              <Button onPress={openSettings}>{messages.value.settings.heading}</Button>
              <Button onPress={leave}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function Place({ seat }: { readonly seat: Seat }) {
  const say = messages.value.versus;
  const hasJoined = seats.value[seat] !== null;
  return (
    <section class={hasJoined ? "panel place joined" : "panel place"} aria-label={say.player(seat + 1)}>
      <h2>{say.player(seat + 1)}</h2>
      <p role="status">{hasJoined ? `✓ ${say.joined[deviceOf(seat)]}` : say.toJoin}</p>
      <SeatControls seat={seat} />
      <Slider
        name={seat === 0 ? "firstHandicap" : "secondHandicap"}
        label={say.handicap}
        inWords={formatNumber}
      />
    </section>
  );
}
