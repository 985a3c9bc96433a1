import { useLayoutEffect, useState } from "preact/hooks";
import { FileError } from "../../../formats/file-error.ts";
import type { Replay } from "../../../formats/replay.ts";
import { parseReplayFile } from "../../../formats/replay-file.ts";
import { MERIT_OF_STEP, measureOf, setupOfTable } from "../../../modes/ranking.ts";
import { dailySeed } from "../../../modes/setup.ts";
import type { ModeName } from "../../../modes/table.ts";
import type { BoardPage, BoardRow, Period } from "../../../online/boards.ts";
import { LADDER, PERIODS, ROWS_A_PAGE } from "../../../online/boards.ts";
import { raceAddress, replayAddress } from "../../gameplay/replay-address.ts";
import { answers, isListed } from "../../storage/tickets.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { causes } from "../../ui/language/causes.ts";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { formatAmount } from "../../ui/language/times.ts";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { Pager } from "../../ui/pager.tsx";
import type { Address } from "../../ui/router/address.ts";
import { openRefusal } from "../../ui/router/refusal.ts";
import { address, goBack, goTo, setParams } from "../../ui/router/router.ts";
import { shownTable, TableChoice } from "../../ui/table-choice.tsx";
import { type Fault, faultOfError, request } from "../online/api.ts";
import { faultInWords, profile, publicServer, whyNotOnLadder } from "../online/player.ts";
import { onlineWords } from "../online/words.ts";
import { raceWords } from "../play/words.ts";
import { Joining } from "./joining.tsx";
import { boardsWords } from "./words.ts";

const TABS = [...PERIODS, LADDER] as const;

/** The page of a board that the address names. It stays on show while the next one is fetched. */
function useBoardPage(table: string, period: Period, page: number) {
  const [answer, setAnswer] = useState<{ readonly table: string; readonly page: BoardPage } | Fault | null>(
    null,
  );
  useLayoutEffect(() => {
    let isCurrent = true;
    request<BoardPage>(
      publicServer(),
      "GET",
      `boards/${table}/${period}?page=${page}&date=${dailySeed(Date.now())}`,
    )
      .then((found) => ({ table, page: found }), faultOfError)
      .then((found) => isCurrent && setAnswer(found));
    return () => {
      isCurrent = false;
    };
  }, [table, period, page, isListed.value, answers.value.at(-1)?.game]);
  return answer;
}

export function Boards() {
  const say = boardsWords.value;
  const online = onlineWords.value;
  const { back } = messages.value;
  const tab = TABS.find((name) => name === address.value.tab) ?? "today";
  const table = tab === LADDER ? LADDER : shownTable();
  const number = Math.max(Number.parseInt(address.value.page ?? "", 10) || 1, 1);
  const answer = useBoardPage(table, tab === LADDER ? "all" : tab, number);
  return (
    <main class="page settings-page">
      <div class="panel settings records boards">
        <h1>{say.heading}</h1>
        <Menu onBack={goBack}>
          <div class="tabs" data-row>
            <Options
              label={say.period}
              values={TABS}
              chosen={tab}
              nameOf={(name) => (name === LADDER ? say.ladder : say.periods[name])}
              onChoose={(name) => setParams({ tab: name, page: undefined })}
            />
          </div>
          <div class="sheet">
            {tab === LADDER ? <AboutLadder /> : <TableChoice table={table} />}
            {typeof answer === "string" ? (
              <p class="note" role="alert">
                {faultInWords(answer)}
              </p>
            ) : answer ? (
              <Listing {...answer} number={number} />
            ) : (
              <p class="note">{online.connecting}</p>
            )}
          </div>
          <div class="foot">
            <Joining>
              <Button onPress={goBack}>{back}</Button>
            </Joining>
          </div>
        </Menu>
      </div>
    </main>
  );
}

/** Says how to get on the ladder, and why a player who has a rating is not on it. */
function AboutLadder() {
  const say = boardsWords.value;
  const player = profile.value;
  const absence = player && player.ratedMatches > 0 && whyNotOnLadder(player);
  return (
    <p class="note">
      {absence ? `${say.yourRating(formatNumber(player.rating))} ${absence}` : say.aboutLadder}
    </p>
  );
}

interface ListingProps {
  readonly table: string;
  readonly page: BoardPage;
  readonly number: number;
}

function Listing({ table, page: { rows, around, total }, number }: ListingProps) {
  const say = boardsWords.value;
  const mode = setupOfTable(table)?.mode;
  const list = (shown: readonly BoardRow[]) => (
    <ol class="games">
      {shown.map((row) => (
        <Row key={row.place} row={row} mode={mode} />
      ))}
    </ol>
  );
  const own = around.find(({ isYou }) => isYou);
  if (total === 0) return <p class="note">{say.empty}</p>;
  return (
    <>
      {list(rows)}
      {(total > ROWS_A_PAGE || number > 1) && (
        <Pager
          page={{ items: rows, number, start: ROWS_A_PAGE * (number - 1), total }}
          labels={[say.higher, say.lower]}
        />
      )}
      {own && !rows.some(({ isYou }) => isYou) && (
        <>
          <h2 class="label">{`${say.aroundYou}: ${formatNumber(own.place)}`}</h2>
          {list(around)}
        </>
      )}
    </>
  );
}

function meritInWords(mode: ModeName | undefined, merit: number): string {
  if (mode === undefined) return formatNumber(merit);
  const steps = Math.ceil(merit / MERIT_OF_STEP);
  return measureOf(mode) === "chain"
    ? messages.value.results.chainIn(steps, MERIT_OF_STEP * steps - merit)
    : formatAmount(mode, merit);
}

function openRow(game: string, addressOf: (replay: Replay) => Address): void {
  request(publicServer(), "GET", `games/${game}`)
    .then((file) => goTo(addressOf(parseReplayFile(JSON.stringify(file)))))
    .catch((error) =>
      openRefusal("game", () =>
        error instanceof FileError
          ? error.explain(causes.peek().fileCauses)
          : faultInWords(faultOfError(error)),
      ),
    );
}

interface RowProps {
  readonly row: BoardRow;
  /** Undefined on the ladder. */
  readonly mode: ModeName | undefined;
}

function Row({ row: { place, name, merit, game, isYou }, mode }: RowProps) {
  const race = raceWords.value;
  const { records } = messages.value;
  return (
    <li class={isYou ? "game-row own" : "game-row"} aria-current={isYou} data-row>
      <span class="name">{formatNumber(place)}.</span>
      <strong>{meritInWords(mode, merit)}</strong>
      <small>
        <bdi>{name}</bdi>
      </small>
      {game && (
        <span class="actions">
          <IconButton
            icon="flag"
            label={race.against(name)}
            onPress={() => openRow(game, (replay) => raceAddress(replay, name))}
          />
          <IconButton icon="play" label={records.watch(name)} onPress={() => openRow(game, replayAddress)} />
        </span>
      )}
    </li>
  );
}
