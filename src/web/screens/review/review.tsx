import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Review, TurningPoint } from "../../../bot/review.ts";
import { otherSeat } from "../../../engine/match.ts";
import { practiceFrom, withoutGravity } from "../../../engine/modes.ts";
import type { Seat } from "../../../engine/rules.ts";
import { playOn, startPlayback } from "../../../engine/tape.ts";
import type { Replay } from "../../../replay/replay.ts";
import { askForReview } from "../../bot/ask.ts";
import type { ReviewNews } from "../../bot/worker.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { nameOfPlayer } from "../../language/players.ts";
import { goBack, openGameFromHere, screen } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Options } from "../../parts/options.tsx";
import { Comparison } from "./comparison.tsx";
import { Graph } from "./graph.tsx";

/** What was being looked at, for the way back from trying it again. */
const known = new WeakMap<Replay, { readonly seat: Seat; readonly review: Review; readonly place: number }>();

export function ReviewScreen() {
  return screen.value.kind === "review" ? <Reviewing replay={screen.value.replay} /> : null;
}

function Reviewing({ replay }: { readonly replay: Replay }) {
  const say = messages.value.review;
  const [seat, setSeat] = useState(known.get(replay)?.seat ?? 0);
  const [news, setNews] = useState<ReviewNews>(known.get(replay)?.review ?? 0);
  const [hasFailed, setFailed] = useState(false);
  const isDone = typeof news !== "number";
  useLayoutEffect(
    () => (isDone ? undefined : askForReview(replay, seat, setNews, () => setFailed(true))),
    [replay, isDone],
  );

  function turnToOther(): void {
    known.delete(replay);
    setSeat(otherSeat(seat));
    setNews(0);
  }
  const isShared = replay.mode === "versus-local";
  return (
    <main class="page settings-page">
      <div class="panel settings review">
        <h1>{isShared ? `${say.heading} · ${nameOfPlayer(seat, null)}` : say.heading}</h1>
        {isDone ? (
          <Findings replay={replay} seat={seat} review={news}>
            {isShared && <Button onPress={turnToOther}>{nameOfPlayer(otherSeat(seat), null)}</Button>}
          </Findings>
        ) : (
          <Menu onBack={goBack}>
            <p class="note" role="status">
              {hasFailed ? messages.value.coach.failed : say.working}
            </p>
            <progress value={news} aria-label={say.working} />
            <Button onPress={goBack}>{say.cancel}</Button>
          </Menu>
        )}
      </div>
    </main>
  );
}

function tryAgain(replay: Replay, seat: Seat, { enteredAt }: TurningPoint): void {
  const { game, match } = playOn(startPlayback(replay), { ...replay, ticks: enteredAt });
  const { rules, seed } = practiceFrom(match?.sides[seat].game ?? game);
  const { goal } = replay.rules;
  openGameFromHere({
    mode: goal ? "puzzle" : "practice",
    title: replay.title,
    opponent: null,
    rules: { ...withoutGravity(rules), goal },
    seed,
  });
}

interface FindingsProps {
  readonly replay: Replay;
  readonly seat: Seat;
  readonly review: Review;
  /** Another button. */
  readonly children: ComponentChildren;
}

function Findings({ replay, seat, review, children }: FindingsProps) {
  const { review: say, back } = messages.value;
  const [place, setPlace] = useState(known.get(replay)?.place ?? 0);
  known.set(replay, { seat, review, place });
  const point = review.points[place];
  return (
    <Menu onBack={goBack}>
      <Graph review={review} height={replay.rules.height} place={place} />
      {point ? (
        <>
          <div class="filter" data-row>
            <Options
              label={say.points}
              values={[...review.points.keys()]}
              chosen={place}
              nameOf={(index) => formatNumber(index + 1)}
              onChoose={setPlace}
            />
          </div>
          <Comparison point={point} rules={replay.rules} />
        </>
      ) : (
        <p>{say.nothing}</p>
      )}
      <div class="foot">
        <div class="button-row" data-row>
          {point && <Button onPress={() => tryAgain(replay, seat, point)}>{say.tryAgain}</Button>}
          {children}
          <Button onPress={goBack}>{back}</Button>
        </div>
      </div>
    </Menu>
  );
}
