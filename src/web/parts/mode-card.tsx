import type { ComponentChildren } from "preact";
import { messages } from "../language/current.ts";
import { formatMerit } from "../language/times.ts";
import type { Setup } from "../play/setup.ts";
import { allGames } from "../records/history.ts";
import { ranked, tableOf } from "../records/tables.ts";

interface ModeCardProps {
  readonly name: string;
  readonly about: string;
  /** The game whose record it shows. */
  readonly setup?: Setup;
  /** Shown in place of the record. */
  readonly remark?: string | undefined;
  readonly first?: boolean;
  readonly onPress: () => void;
  /** Its options, if they fit beside it. */
  readonly children?: ComponentChildren;
}

export function ModeCard({ name, about, setup, remark, first, onPress, children }: ModeCardProps) {
  const table = setup ? tableOf(setup) : null;
  const [best] = table === null ? [] : ranked(allGames(), table);
  const record = remark ?? (best && `${messages.value.game.best}: ${formatMerit(best)}`);
  return (
    <div class="mode" data-row>
      <button type="button" data-first={first} onClick={onPress}>
        <strong>{name}</strong>
        <span>{about}</span>
        {record && <small>{record}</small>}
      </button>
      {children}
    </div>
  );
}
