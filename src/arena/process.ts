// Starts a command line so that nothing that it starts outlives the arena.

import type { ChildProcess } from "node:child_process";

/** How long a command has to leave by itself once its input ends, in ms. */
const GRACE = 500;

/**
 * The command runs in a process group of its own, beside a watcher that reads a pipe from the arena. The pipe closes
 * however the arena ends, even by SIGKILL, and the watcher then kills the group.
 */
const WATCHED = '(read _ <&3; kill -s KILL -- -$$) <&- >&- 2>&- & exec /bin/sh -c "$1" 3<&-';

// Not an import, so that the library can still be bundled for a browser.
const childProcesses = () => process.getBuiltinModule("node:child_process");

export function startProcess(command: string): ChildProcess {
  const { spawn } = childProcesses();
  if (process.platform === "win32")
    return spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
  return spawn("/bin/sh", ["-c", WATCHED, "sh", command], {
    detached: true,
    stdio: ["pipe", "pipe", "inherit", "pipe"],
  });
}

function hasEnded({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid === undefined || exitCode !== null || signalCode !== null;
}

/** Waits for the process to end, but no longer than the grace. */
export function untilEnded(child: ChildProcess): Promise<void> {
  if (hasEnded(child)) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, GRACE);
    child.once("exit", () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (process.platform === "win32") {
    if (!hasEnded(child)) childProcesses().spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has gone already.
  }
}

export async function stopProcess(child: ChildProcess): Promise<void> {
  child.stdin?.end();
  await untilEnded(child);
  killTree(child);
  await untilEnded(child);
  for (const stream of child.stdio) stream?.destroy();
}
