// A bot that is another program: a line of JSON in for each piece, and a line out.

import type { Entrant } from "./entrant.ts";
import { guestPlayer, type Terms } from "./guest.ts";
import { startProcess, stopProcess, untilEnded } from "./process.ts";
import { Forfeit, quote, type TurnMessage } from "./protocol.ts";

/** The most characters that a bot may write in one turn. */
const MAX_OUTPUT = 65_536;

/** The shell's exit statuses for a program that cannot be run, and one that cannot be found. */
const NOT_STARTED = [126, 127];

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Forfeit(`wrote ${quote(line)}, which is not JSON`);
  }
}

export function commandEntrant(command: string, terms: Terms): Entrant {
  const child = startProcess(command);
  let unread = "";
  let hasWritten = false;
  /** The reason why no more output will come. Null while the bot is running. */
  let silence: string | null = null;
  let wake = () => {};
  let stopped: Promise<void> | undefined;

  function fallSilent(cause: string): void {
    silence ??= cause;
    wake();
  }

  function howItEnded(): string {
    if (child.signalCode !== null) return `was killed by ${child.signalCode}`;
    return child.exitCode === null ? "closed its output" : `exited with status ${child.exitCode}`;
  }

  child.on("error", (error) => fallSilent(`could not be started: ${error.message}`));
  // A write fails when the bot has gone, and the end of its output says more about that.
  child.stdin?.on("error", () => {});
  child.stdout?.on("end", () => untilEnded(child).then(() => fallSilent(howItEnded())));
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    hasWritten = true;
    unread += text;
    if (unread.length > MAX_OUTPUT) child.stdout?.pause();
    wake();
  });

  async function ask(turn: TurnMessage): Promise<unknown> {
    if (unread.trim() !== "") throw new Forfeit(`wrote ${quote(unread.trim())} when it had not been asked`);
    child.stdin?.write(`${JSON.stringify(turn)}\n`);
    for (;;) {
      if (unread.length > MAX_OUTPUT) throw new Forfeit(`flooded its output, beginning ${quote(unread)}`);
      const text = unread.trimStart();
      const end = text.indexOf("\n");
      if (end >= 0) {
        unread = text.slice(end + 1);
        return parseLine(text.slice(0, end));
      }
      if (silence !== null) throw new Forfeit(silence);
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }

  function explainTimeout(): string {
    return unread.trim() === ""
      ? "If it printed one, it must flush its output, as print(answer, flush=True) does in Python"
      : `It wrote ${quote(unread.trim())}, but an answer must end with a newline`;
  }

  return {
    name: command,
    sit: () => guestPlayer(ask, { ...terms, explainTimeout }),
    close() {
      // The process is stopped only once, since its id may later belong to another.
      stopped ??= stopProcess(child);
      return stopped;
    },
    neverStarted: () => !hasWritten && NOT_STARTED.includes(child.exitCode ?? 0),
  };
}
