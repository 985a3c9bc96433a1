import type { Input } from "../../engine/game.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import { deviceInUse } from "../input/presses.ts";
import { codesOf, deviceOf } from "../input/seats.ts";
import { type Command, PAD, PLAYING } from "../storage/bindings.ts";
import { settings } from "../storage/settings.ts";
import { Icon } from "./icon.tsx";
import { Key } from "./key.tsx";
import { messages } from "./language/current.ts";

/** The controls are shown in the well for this many pieces, where they have no other place. */
export const HINTED_PIECES = 2;

const AFTER_MOVE: readonly Command[] = ["cycleUp", "cycleDown", "softDrop", "hardDrop", "pause", "restart"];

const HELP: readonly Command[] = ["undo", "hint", "lens"];

const GESTURES = [
  ["move", "dragAcross"],
  ["cycleUp", "tap"],
  ["softDrop", "dragDown"],
  ["hardDrop", "flickDown"],
  ["cycleDown", "flickUp"],
] as const;

const MENU_CODES = {
  keyboard: { choose: ["ArrowUp", "ArrowDown"], change: ["ArrowLeft", "ArrowRight"], accept: "Enter" },
  pad: { choose: [PAD.up, PAD.down], change: [PAD.left, PAD.right], accept: PAD.south },
};

function Keys({ codes }: { readonly codes: readonly string[] }) {
  return (
    <>
      {codes.map((code) => (
        <Key key={code} code={code} />
      ))}
    </>
  );
}

interface ControlListProps {
  /** Adds undo, the hint and the lens. */
  readonly hasHelp?: boolean;
  /** Leaves out all but these. */
  readonly only?: readonly (Command | "move")[] | undefined;
}

/** How to play with the device in use. */
export function ControlList({ hasHelp, only }: ControlListProps) {
  const device = deviceInUse.value;
  const isListed = (name: Command | "move") => only?.includes(name) ?? true;
  if (device === "touch") return <GestureList rows={GESTURES.filter(([name]) => isListed(name))} />;
  const bindings = settings.value[device];
  const rest = [...AFTER_MOVE, ...(hasHelp ? HELP : []), ...(only ? (["attack"] as const) : [])]
    .filter(isListed)
    .map((name) => [name, bindings[name]] as const);
  return <Rows move={isListed("move") ? [bindings.left, bindings.right] : null} rest={rest} />;
}

interface RowsProps {
  /** The codes for left, and those for right. */
  readonly move: readonly (readonly string[])[] | null;
  readonly rest: readonly (readonly [Command, readonly string[]])[];
}

function Rows({ move, rest }: RowsProps) {
  const rows = move ? [["move", move.flatMap((codes) => codes.slice(0, 1))] as const, ...rest] : rest;
  return (
    <dl class="control-list">
      {rows.map(([name, codes]) => (
        <div key={name}>
          <dt>{messages.value.commands[name]}</dt>
          <dd>
            <Keys codes={codes} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The keys or buttons of one of two players. */
export function SeatControls({
  seat,
  hasAttack = true,
}: {
  readonly seat: SeatIndex;
  readonly hasAttack?: boolean;
}) {
  const rest = PLAYING.slice(2).filter((input) => hasAttack || input !== "attack");
  const codes = (input: Input) => codesOf(seat, deviceOf(seat), input);
  return <Rows move={[codes("left"), codes("right")]} rest={rest.map((name) => [name, codes(name)])} />;
}

/** Shows the attack key of one seat or, with no seat, of a lone player. Touch has no key. */
export function AttackKey({ seat }: { readonly seat: SeatIndex | null }) {
  const device = deviceInUse.value;
  if (device === "touch") return null;
  const own = settings.value[device].attack;
  return <Keys codes={(seat === null ? own : codesOf(seat, deviceOf(seat), "attack")).slice(0, 1)} />;
}

function GestureList({ rows }: { readonly rows: readonly (typeof GESTURES)[number][] }) {
  const { commands, gestures } = messages.value;
  return (
    <dl class="control-list gestures">
      {rows.map(([command, gesture]) => (
        <div key={command}>
          <dt>{commands[command]}</dt>
          <dd>
            <span>{gestures[gesture]}</span> <Icon name={gesture} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Keeps its room under a finger, so that nothing moves between a touch and its click. */
export function MenuHints() {
  const { choose, change, play } = messages.value.title;
  const device = deviceInUse.value;
  const codes = MENU_CODES[device === "touch" ? "keyboard" : device];
  return (
    <p class={device === "touch" ? "menu-hints unneeded" : "menu-hints"}>
      <span>
        <Keys codes={codes.choose} /> {choose}
      </span>
      <span>
        <Keys codes={codes.change} /> {change}
      </span>
      <span>
        <Key code={codes.accept} /> {play}
      </span>
    </p>
  );
}

/** Inside a button: shows what presses it, while it has the focus. */
export function AcceptHint() {
  const device = deviceInUse.value;
  if (device === "touch") return null;
  return (
    <span class="when-focused" aria-hidden="true">
      <Key code={MENU_CODES[device].accept} />
    </span>
  );
}
