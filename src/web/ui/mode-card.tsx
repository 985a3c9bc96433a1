import type { ComponentChildren } from "preact";
import { medalOfGame } from "../../modes/medals.ts";
import { tableOf } from "../../modes/ranking.ts";
import type { Setup } from "../../modes/setup.ts";
import { allGames } from "../storage/history.ts";
import { ranked } from "../storage/tables.ts";
import { messages } from "./language/current.ts";
import { formatMerit } from "./language/times.ts";
import { MedalIcon } from "./medal.tsx";
import { Picture, type PictureName } from "./picture.tsx";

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
  readonly picture?: PictureName;
  readonly onPress: () => void;
  /** Shown at its side. */
  readonly children?: ComponentChildren;
}

export function ModeCard({
  name,
  label,
  about,
  setup,
  remark,
  first,
  picture,
  onPress,
  children,
}: ModeCardProps) {
  const table = setup ? tableOf(setup) : null;
  const [best] = table === null ? [] : ranked(allGames(), table);
  const record = remark ?? (best && `${messages.value.game.best}: ${formatMerit(best)}`);
  const medal = best && medalOfGame(best);
  return (
    <div class={picture ? "mode pictured" : "mode"} data-row={children ? "" : undefined}>
      <button type="button" data-first={first} data-name={name} onClick={onPress}>
        {picture && <Picture name={picture} />}
        <strong>{label}</strong>
        <span>{about}</span>
        {record && (
          <small>
            {record} {medal && <MedalIcon medal={medal} />}
          </small>
        )}
      </button>
      {children}
    </div>
  );
}
