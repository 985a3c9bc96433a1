import { useLayoutEffect, useState } from "preact/hooks";
import type { Habit } from "../../../bot/habits.ts";
import type { Review, TurningPoint } from "../../../bot/review.ts";
import type { WellIndex } from "../../../engine/rules.ts";
import { gameAt } from "../../../engine/state.ts";
import type { Replay } from "../../../formats/replay.ts";
import { playUntil, startPlayback } from "../../../formats/tape.ts";
import { retryFrom } from "../../../modes/practice.ts";
import { isComputer, ownWell } from "../../../modes/seats.ts";
import { reviewJob, runJob } from "../../gameplay/bot/client.ts";
import { openEntry, openGame } from "../../gameplay/current-game.ts";
import { COURSE_ENTRIES, PUZZLES } from "../../gameplay/lesson-catalogue.ts";
import { replayAtAddress } from "../../gameplay/replay-address.ts";
import { WhenLoaded } from "../../gameplay/when-loaded.tsx";
import type { Lesson } from "../../storage/lessons.ts";
import { addMissed } from "../../storage/missed.ts";
import { Button } from "../../ui/button.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { nameOfPlayer } from "../../ui/language/players.ts";
import { Menu } from "../../ui/menu.tsx";
import { Options } from "../../ui/options.tsx";
import { entry } from "../../ui/router/browser-history.ts";
import { address, goBack, setParams } from "../../ui/router/router.ts";
import { Comparison } from "./comparison.tsx";
import { Graph } from "./graph.tsx";
import { reviewWords } from "./words.ts";

/** The last review, so that coming back from trying a move again does not work it out anew. */
let latest: { readonly key: string; readonly review: Review } | null = null;

/** The wells that can be reviewed: those in which the computer did not play alone. */
function playersWells({ seats }: Replay): WellIndex[] {
  return [...new Set(seats.filter((seat) => !isComputer(seat)).map(({ well }) => well))];
}

export function ReviewScreen() {
  const asked = Number(address.value.seat) - 1;
  return (
    <WhenLoaded load={replayAtAddress}>
      {(replay) => (
        <Reviewing
          key={address.value.seat}
          replay={replay}
          well={playersWells(replay).includes(asked) ? asked : ownWell(replay)}
        />
      )}
    </WhenLoaded>
  );
}

interface ReviewProps {
  readonly replay: Replay;
  readonly well: WellIndex;
}

function Reviewing({ replay, well }: ReviewProps) {
  const say = reviewWords.value;
  const key = `${entry.peek().key} ${well}`;
  const [review, setReview] = useState(latest?.key === key ? latest.review : null);
  const [progress, setProgress] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    if (review) return undefined;
    function keep(found: Review): void {
      latest = { key, review: found };
      setReview(found);
      const { game } = address.peek();
      // An unfinished game may yet miss more chains, so it is not marked as searched.
      if (game && well === ownWell(replay) && replay.result.ending !== null) addMissed(game, found.missed);
    }
    return runJob(reviewJob(replay, well, setProgress), keep, () => setFailed(true));
  }, []);

  return (
    <main class="page settings-page">
      <div class="panel settings review">
        <h1>
          {say.heading}
          {playersWells(replay).length > 1 && (
            <>
              {" "}
              · <bdi>{nameOfPlayer(well, replay)}</bdi>
            </>
          )}
        </h1>
        {review ? (
          <Findings replay={replay} well={well} review={review} />
        ) : (
          <Menu onBack={goBack}>
            <p class="note" role="status">
              {hasFailed ? messages.value.coach.failed : say.working}
            </p>
            <progress value={progress} aria-label={say.working} />
            <Button onPress={goBack}>{say.cancel}</Button>
          </Menu>
        )}
      </div>
    </main>
  );
}

function tryAgain(replay: Replay, well: WellIndex, { enteredAt }: TurningPoint): void {
  const state = playUntil(startPlayback(replay), { ...replay, ticks: enteredAt });
  openGame(retryFrom(gameAt(state, well), replay.title));
}

const LESSON_FOR: Record<Habit, Lesson["name"]> = {
  missedDiagonals: "diagonalDrop",
  missedChains: "rowDrop",
  brokenChains: "dump",
  highStacks: "danger",
};

function HabitLine({ habit, count }: NonNullable<Review["habit"]>) {
  const say = reviewWords.value;
  const lesson = [...PUZZLES, ...COURSE_ENTRIES].find((one) => one.lesson?.name === LESSON_FOR[habit]);
  return (
    <div class="news-row">
      <p class="news">{say.habit(say.habits[habit], count)}</p>
      {lesson && (
        <Button name="lesson" onPress={() => openEntry(lesson)}>
          {say.itsLesson}
        </Button>
      )}
    </div>
  );
}

function Findings({ replay, well, review }: ReviewProps & { readonly review: Review }) {
  const say = reviewWords.value;
  const { back } = messages.value;
  const places = [...review.points.keys()];
  const place = places.find((index) => String(index + 1) === address.value.point) ?? 0;
  const point = review.points[place];
  const wells = playersWells(replay);
  const other = wells[(wells.indexOf(well) + 1) % wells.length] ?? well;
  return (
    <Menu onBack={goBack}>
      <Graph review={review} height={replay.rules.height} place={place} />
      {review.habit && <HabitLine {...review.habit} />}
      {point ? (
        <>
          <div class="filter" data-row>
            <Options
              label={say.points}
              values={places}
              chosen={place}
              nameOf={(index) => formatNumber(index + 1)}
              onChoose={(index) => setParams({ point: String(index + 1) })}
            />
          </div>
          <Comparison point={point} setup={replay} />
        </>
      ) : (
        <p>{say.nothing}</p>
      )}
      <div class="foot">
        <div class="button-row" data-row>
          {point && <Button onPress={() => tryAgain(replay, well, point)}>{say.tryAgain}</Button>}
          {playersWells(replay).length > 1 && (
            <Button onPress={() => setParams({ seat: String(other + 1), point: undefined })}>
              <bdi>{nameOfPlayer(other, replay)}</bdi>
            </Button>
          )}
          <Button onPress={goBack}>{back}</Button>
        </div>
      </div>
    </Menu>
  );
}
