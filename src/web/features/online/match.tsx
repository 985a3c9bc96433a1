import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { viewport } from "../../browser/viewport.ts";
import type { WellView } from "../../gameplay/well-view.ts";
import { MatchWells, useMatchLayout } from "../../hud/match-wells.tsx";
import type { GameProps } from "../../hud/play-area.tsx";
import { PlayedMatch } from "../../hud/played-match.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { guardBack } from "../../ui/router/browser-history.ts";
import { Holding } from "./holding.tsx";
import type { OnlineGame } from "./online-game.ts";
import { OnlineResults } from "./results.tsx";
import { leave, Ping } from "./room-controls.tsx";
import { runOnlineGame } from "./run-game.ts";
import type { Session } from "./session.ts";
import { onlineWords } from "./words.ts";

export interface MatchProps {
  readonly session: Session;
  readonly game: OnlineGame;
}

interface MatchScreenProps extends MatchProps {
  /** Closes the results, and shows the lobby. */
  readonly onDismiss: () => void;
}

export function MatchScreen({ session, game, onDismiss }: MatchScreenProps) {
  useLayoutEffect(() => runOnlineGame(session, game), [game]);
  const { played } = game;
  const result = session.result.value;
  // Leaving a match loses it, so Back asks first.
  useLayoutEffect(() => {
    if (played === null || result !== null) return undefined;
    return guardBack(() => {
      played.asksToGiveUp.value = true;
      return true;
    });
  }, [played, result]);
  const isAsking = played?.asksToGiveUp.value === true && result === null;
  const pingOf = ({ index }: WellView) => <Ping session={session} seat={index} />;
  const dialogs = (
    <>
      {result ? (
        <OnlineResults session={session} game={game} result={result} onDismiss={onDismiss} />
      ) : (
        <Holding session={session} game={game} />
      )}
      {isAsking && <LeaveQuestion session={session} game={played} />}
    </>
  );
  if (played)
    return (
      <PlayedMatch game={played} isCovered={isAsking || result !== null} underName={pingOf}>
        {dialogs}
      </PlayedMatch>
    );
  return (
    <Watching session={session} game={game} underName={pingOf}>
      {dialogs}
    </Watching>
  );
}

interface WatchingProps extends MatchProps {
  readonly underName: (well: WellView) => ComponentChildren;
  readonly children: ComponentChildren;
}

function Watching({ session, game: { view }, underName, children }: WatchingProps) {
  const say = onlineWords.value;
  const layout = useMatchLayout(view, viewport.value, false);
  return (
    <main class="game match">
      <h1 class="unseen">{say.youWatch}</h1>
      <MatchWells view={view} layout={layout} underName={underName}>
        <Menu onBack={() => leave(session)}>
          <IconButton icon="cross" label={say.leave} onPress={() => leave(session)} />
        </Menu>
      </MatchWells>
      {children}
    </main>
  );
}

function LeaveQuestion({ session, game }: GameProps & { readonly session: Session }) {
  const say = onlineWords.value;
  function stay(): void {
    game.asksToGiveUp.value = false;
  }
  return (
    <Dialog kind="question" heading={say.leaveQuestion} body={<p>{say.leaveText}</p>} onClose={stay}>
      <Menu ignoresSpace onBack={stay}>
        <Button onPress={stay}>{say.stay}</Button>
        <Button onPress={() => leave(session)}>{say.leave}</Button>
      </Menu>
    </Dialog>
  );
}
