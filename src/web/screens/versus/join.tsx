import type { SeatIndex } from "../../../modes/seats.ts";
import { openGame } from "../../game/current-game.ts";
import { deviceInUse } from "../../input/presses.ts";
import { deviceOf, seatDevices, takeSeat } from "../../input/seats.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { goBack, openScreen } from "../../router/router.ts";
import { chosenSetup } from "../../settings/chosen-setup.ts";
import { menuOptionsOf } from "../../settings/mode-choices.ts";
import { Button } from "../../ui/button.tsx";
import { ControlList, SeatControls } from "../../ui/hints.tsx";
import { Menu } from "../../ui/menu.tsx";
import { OptionControl } from "../../ui/mode-option.tsx";

/** A player's first press joins, and their later ones work the menu. Whoever has not joined gets their keys. */
export function Join() {
  const { versus: say, modes, back } = screenMessages.value;

  return (
    <main class="page">
      <div class="panel settings join">
        <h1>{modes["versus-local"]}</h1>
        <Menu onBack={goBack} intercept={takeSeat}>
          <div class="places">
            <Place seat={1} />
            <Place seat={0} />
          </div>
          <div class="foot">
            <div class="button-row" data-row>
              <Button first onPress={() => openGame(chosenSetup("versus-local"))}>
                {say.start}
              </Button>
              <Button name="settings" onPress={() => openScreen("settings")}>
                {screenMessages.value.settings.heading}
              </Button>
              <Button onPress={goBack}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

function Place({ seat }: { readonly seat: SeatIndex }) {
  const say = screenMessages.value.versus;
  const handicap = menuOptionsOf("versus-local")[seat];
  const hasJoined = seatDevices.value[seat] !== null;
  const byTouch = !hasJoined && deviceInUse.value === "touch";
  return (
    <section class={hasJoined ? "panel place joined" : "panel place"} aria-label={say.player(seat + 1)}>
      <h2>{say.player(seat + 1)}</h2>
      <p role="status">
        {hasJoined ? `✓ ${say.joined[deviceOf(seat)]}` : byTouch ? say.byTouch[seat] : say.toJoin}
      </p>
      {byTouch ? <ControlList /> : <SeatControls seat={seat} />}
      {handicap && <OptionControl option={handicap} />}
    </section>
  );
}
