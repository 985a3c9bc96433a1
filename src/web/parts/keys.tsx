import { letterOn } from "../input/key-letters.ts";
import { KEYS } from "../input/keys.ts";
import { messages } from "../language/current.ts";
import type { Messages } from "../language/en.ts";

const ARROW_TURNS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

export function Key({ code }: { readonly code: string }) {
  const names: Record<string, string> = messages.value.keys;
  const turn = ARROW_TURNS[code];
  if (turn === undefined) return <kbd>{names[code] ?? letterOn(code)}</kbd>;
  return (
    <kbd>
      <svg role="img" aria-label={names[code]} viewBox="-6 -6 12 12">
        <path d="M0 4.5V-4.5M-3.5-1L0-4.5L3.5-1" transform={`rotate(${turn})`} />
      </svg>
    </kbd>
  );
}

const LISTED: readonly (readonly [keyof Messages["commands"], readonly string[]])[] = [
  ["move", [...KEYS.left, ...KEYS.right]],
  ["cycleUp", KEYS.cycleUp],
  ["cycleDown", KEYS.cycleDown],
  ["softDrop", KEYS.softDrop],
  ["hardDrop", KEYS.hardDrop],
  ["pause", KEYS.pause],
  ["restart", KEYS.restart],
];

export function KeyList() {
  return (
    <dl class="key-list">
      {LISTED.map(([command, codes]) => (
        <div key={command}>
          <dt>{messages.value.commands[command]}</dt>
          <dd>
            {codes.map((code) => (
              <Key key={code} code={code} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
