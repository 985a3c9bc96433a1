import { useMemo } from "preact/hooks";
import { itemAt } from "../../engine/lists.ts";
import { type Match, placesOf } from "../../engine/match.ts";
import { summaryOf } from "../gameplay/played-game.ts";
import { allGames } from "../storage/history.ts";
import { historyIsOpen } from "../storage/open.ts";
import { partiesInARow } from "../storage/progress.ts";
import { formatNumber, messages } from "../ui/language/current.ts";
import { nameOfPlayer } from "../ui/language/players.ts";
import { inkOf, Portrait } from "../ui/portrait.tsx";
import type { GameProps } from "./play-area.tsx";
import { partyWords } from "./words.ts";

const PODIUM_STEPS = 3;

/** The podium, and every player's place, figures and running tally. */
export function PartyOutcome({ game, match }: GameProps & { readonly match: Match }) {
  const say = partyWords.value;
  const { versus } = messages.value;
  const { setup, own } = game.view;
  const places = placesOf(match) ?? [];
  const parties = useMemo(() => partiesInARow(allGames(), summaryOf(game)), [game, historyIsOpen.value]);
  const players = match.sides
    .map(({ sent, game: { longestChain } }, well) => ({
      well,
      name: nameOfPlayer(well, setup),
      place: itemAt(places, well),
      sent,
      longestChain,
      wins: parties.reduce((sum, { wins }) => sum + (wins?.[well] ?? 0), 0),
    }))
    .sort((one, other) => one.place - other.place);
  const ownPlace = itemAt(places, own.index);
  return (
    <div
      class="party-outcome"
      data-testid="outcome"
      data-outcome={ownPlace === 1 ? "won" : "lost"}
      data-place={ownPlace}
    >
      <div class="podium" aria-hidden="true">
        {players.slice(0, PODIUM_STEPS).map(({ well, name, place }) => (
          <div key={well} style={{ ...inkOf(well), "--place": place }}>
            <Portrait seat={itemAt(setup.seats, well)} mood={place === 1 ? "won" : "calm"} />
            <bdi>{name}</bdi>
            <p>{versus.place(place)}</p>
          </div>
        ))}
      </div>
      <table>
        <thead>
          <tr>
            {Object.values(say.standings).map((heading) => (
              <th key={heading} scope="col">
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ well, name, place, sent, longestChain, wins }) => (
            <tr key={well} style={inkOf(well)} aria-current={setup.seats[well]?.kind === "person"}>
              <td>{versus.place(place)}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{formatNumber(sent)}</td>
              <td>×{longestChain}</td>
              <td>{formatNumber(wins)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {parties.length > 1 && <p class="note">{say.tally(parties.length)}</p>}
    </div>
  );
}
