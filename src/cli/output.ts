import { once } from "node:events";

// Exit statuses.
export const FAILED_CHECK = 1;
export const BAD_INPUT = 2;

/** Waits for a slow reader, so that a long report is never held in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** Reports a fault and sets the exit status, without stopping. */
export function reportError(message: string): void {
  console.error(message);
  process.exitCode = BAD_INPUT;
}

/** For a command whose status is a verdict: if the reader leaves early, some files were never checked. */
export function failIfCutShort(): void {
  process.stdout.prependListener("error", () => {
    process.exitCode ||= BAD_INPUT;
  });
}

export function wantsColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "code" in error;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
