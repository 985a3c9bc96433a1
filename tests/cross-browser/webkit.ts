// WebKitGTK, over WebDriver. It has no headless mode, so it is given a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "./find-program.ts";

/** WebDriver's codes for the keys that type no letter. */
const KEYS = {
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the display and the driver. `stop` ends both, and the browser with them. */
async function startDriver() {
  const [xvfb, dbus, webDriver] = ["Xvfb", "dbus-run-session", "WebKitWebDriver"].map((name) =>
    findProgram(name),
  );
  const display = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await Promise.race([once(display.stdout, "data"), once(display.stdout, "end")]);
  if (!number) throw new Error("Xvfb did not start");

  const port = await freePort();
  const driver = spawn(dbus, [webDriver, "--host=127.0.0.1", `--port=${port}`], {
    // In a process group of its own, so that one signal ends all that it starts.
    detached: true,
    stdio: "ignore",
    env: {
      ...process.env,
      DISPLAY: `:${String(number).trim()}`,
      GDK_BACKEND: "x11",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  function stop() {
    process.off("exit", stop);
    display.kill();
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
  process.on("exit", stop);
  return { address: `http://127.0.0.1:${port}`, stop };
}

/** Starts WebKit's MiniBrowser, whose storage under automation starts empty. */
export async function openWebKit() {
  const driver = await startDriver();
  async function send(method, path, body) {
    const response = await fetch(driver.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
  // With no browser named, the driver starts its own MiniBrowser with `--automation`.
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);

  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async click(xpath) {
      const [id] = Object.values(await post("element", { using: "xpath", value: xpath }));
      await post(`element/${id}/click`);
    },
    close: () => send("DELETE", `/session/${sessionId}`).finally(driver.stop),
  };
}
