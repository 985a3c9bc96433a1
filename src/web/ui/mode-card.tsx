import type { ComponentChildren } from "preact";
import { tableOf } from "../../modes/ranking.ts";
import type { Setup } from "../../modes/setup.ts";
import { messages } from "../language/current.ts";
import { formatMerit } from "../language/times.ts";
import { allGames } from "../storage/history.ts";
import { ranked } from "../storage/tables.ts";

interface ModeCardProps {
  /** Lets the menu give this card the focus on the way back from its screen. */
  readonly name?: string;
  readonly label: string;
  readonly about: string;
  /** The game whose record it shows. */
  readonly setup?: Setup;
  /** Shown in place of the record. */
  readonly remark?: string | undefined;
  readonly first?: boolean;
  readonly onPress: () => void;
  /** The mode's options, if they fit beside the card. */
  readonly children?: ComponentChildren;
}

export function ModeCard({ name, label, about, setup, remark, first, onPress, children }: ModeCardProps) {
  const table = setup ? tableOf(setup) : null;
  const [best] = table === null ? [] : ranked(allGames(), table);
  const record = remark ?? (best && `${messages.value.game.best}: ${formatMerit(best)}`);
  return (
    <div class="mode" data-row>
      <button type="button" data-first={first} data-name={name} onClick={onPress}>
        <strong>{label}</strong>
        <span>{about}</span>
        {record && <small>{record}</small>}
      </button>
      {children}
    </div>
  );
}
