import { COMMANDS } from "../settings/bindings.ts";
import { messages } from "./current.ts";

/** A command of two players' keys has its seat in front, as in `1.left`. */
export function nameOfCommand(name: string): string {
  const { commands, versus } = messages.value;
  const [, seat, own = name] = /^(\d)\.(.*)/.exec(name) ?? [];
  const command = COMMANDS.find((known) => known === own);
  const words = command ? commands[command] : name;
  return seat ? `${versus.player(Number(seat) + 1)} · ${words}` : words;
}
