import { itemAt, listOf } from "../../../engine/lists.ts";
import { OPPONENT_NAMES, RUNGS, range } from "../../../modes/options.ts";
import { isComputer, type Seat, type SeatIndex } from "../../../modes/seats.ts";
import { modeSetup, type Setup } from "../../../modes/setup.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { partyWords } from "../../hud/words.ts";
import { deviceInUse } from "../../input/presses.ts";
import { clearSeats, codesOf, deviceOf, hasJoined, takeSeat } from "../../input/seats.ts";
import { chosenSetup } from "../../storage/chosen-options.ts";
import { menuOptionsOf } from "../../storage/mode-choices.ts";
import { changeSettings, RANGES, settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { nameOfCode } from "../../ui/code-names.ts";
import { ControlList, SeatControls } from "../../ui/hints.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { nameOfPlayer } from "../../ui/language/players.ts";
import { Menu } from "../../ui/menu.tsx";
import { OptionControl } from "../../ui/mode-option.tsx";
import { Options } from "../../ui/options.tsx";
import { inkOf, Portrait } from "../../ui/portrait.tsx";
import { goBack, openScreen } from "../../ui/router/router.ts";
import { Slider } from "../../ui/setting-rows.tsx";
import { settingsWords } from "../settings/words.ts";
import { versusWords } from "./words.ts";

/** The people take the first seats, up to the last that someone has joined. The computer plays the rest. */
function partySeats(players: number): Seat[] {
  const people = 1 + Math.max(listOf(players, hasJoined).lastIndexOf(true), 0);
  return listOf(players, (well) =>
    well < people
      ? { kind: "person", well }
      : { kind: "computer", well, rung: itemAt(settings.value.partyRungs, well - 1) },
  );
}

/** A duel of two people, or a party. A player's first press joins, and their later ones work the menu. */
export function Join() {
  const party = partyWords.value;
  const say = versusWords.value;
  const { moreModes, modes, back } = messages.value;
  const players = settings.value.sameScreenPlayers;
  const setup =
    players > 2
      ? { ...modeSetup("party", { players }), seats: partySeats(players) }
      : chosenSetup("versus-local");
  const joinKey = (seat: SeatIndex) => nameOfCode(codesOf(seat, "keyboard", "cycleUp")[0] ?? "");
  return (
    <main class="page">
      <div class="panel settings join">
        <h1>{modes[setup.mode]}</h1>
        <Menu onBack={goBack} intercept={(press) => takeSeat(press, players)}>
          <div class="setting" data-row>
            <Options
              label={moreModes.options.players}
              values={range(RANGES.sameScreenPlayers)}
              chosen={players}
              nameOf={formatNumber}
              onChoose={(sameScreenPlayers) => changeSettings({ sameScreenPlayers })}
            />
          </div>
          {players > 2 ? (
            <>
              <div class="party-seats">
                {setup.seats.map((seat) => (
                  <PartySeat key={seat.well} seat={seat} setup={setup} />
                ))}
              </div>
              <p class="note">
                {party.about} {deviceInUse.value !== "touch" && party.toJoin(joinKey(0), joinKey(1))}
              </p>
            </>
          ) : (
            <div class="places">
              <DuelSeat seat={1} />
              <DuelSeat seat={0} />
            </div>
          )}
          <div class="foot">
            <div class="button-row" data-row>
              <Button first onPress={() => openGame(setup)}>
                {say.start}
              </Button>
              <Button name="settings" onPress={() => openScreen("settings")}>
                {settingsWords.value.heading}
              </Button>
              <Button onPress={goBack}>{back}</Button>
            </div>
          </div>
        </Menu>
      </div>
    </main>
  );
}

/** Whoever has not joined gets their keys. */
function DuelSeat({ seat }: { readonly seat: SeatIndex }) {
  const say = versusWords.value;
  const { versus } = messages.value;
  const handicap = menuOptionsOf("versus-local")[seat];
  const byTouch = !hasJoined(seat) && deviceInUse.value === "touch";
  return (
    <section
      class={hasJoined(seat) ? "panel place joined" : "panel place"}
      aria-label={versus.player(seat + 1)}
    >
      <h2>{versus.player(seat + 1)}</h2>
      <p role="status">
        {hasJoined(seat) ? `✓ ${say.joined[deviceOf(seat)]}` : byTouch ? say.byTouch[seat] : say.toJoin}
      </p>
      {byTouch ? <ControlList /> : <SeatControls seat={seat} />}
      {handicap && <OptionControl option={handicap} />}
    </section>
  );
}

function PartySeat({ seat, setup }: { readonly seat: Seat; readonly setup: Setup }) {
  const party = partyWords.value;
  const say = versusWords.value;
  const { versus } = messages.value;
  const { well } = seat;
  const name = nameOfPlayer(well, setup);
  const isLastPerson = well > 0 && setup.seats[well + 1]?.kind !== "person";

  function chooseRung(value: number): void {
    changeSettings({ partyRungs: settings.value.partyRungs.with(well - 1, itemAt(RUNGS, value - 1)) });
  }

  return (
    <section class="panel party-seat" style={inkOf(well)} aria-label={versus.player(well + 1)}>
      <Portrait seat={seat} />
      {isComputer(seat) ? (
        <Slider
          label={versus.player(well + 1)}
          range={{ min: 1, max: RUNGS.length, step: 1 }}
          value={seat.rung}
          inWords={(value) => OPPONENT_NAMES[itemAt(RUNGS, value - 1)]}
          onSlide={chooseRung}
        />
      ) : (
        <div class="person">
          <p role="status">
            <strong>{name}</strong> {hasJoined(well) && `✓ ${say.joined[deviceOf(well)]}`}
          </p>
          {isLastPerson && <Button onPress={() => clearSeats(well)}>{party.giveToComputer}</Button>}
        </div>
      )}
    </section>
  );
}
