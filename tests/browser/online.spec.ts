// The server's clock is real, so these pages keep real time too. They wait for states, and never for a span of time.

import { columnas, serve } from "../command.ts";
import { hostSite } from "../static-host.ts";
import { expectAccessible } from "./axe.ts";
import { downloaded } from "./history.ts";
import { test as base, expect, PHONE } from "./player.ts";
import { startProxy } from "./proxy.ts";
import { trimPage } from "./tab.ts";

const test = base.extend({
  /** Opens a page in a browser of its own, with its own storage. */
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url, options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await context.addInitScript(trimPage, { withPainting: false });
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const ownWell = (page) => page.getByTestId("well").first();
const expectPhase = (page, phase) => expect(ownWell(page)).toHaveAttribute("data-phase", phase);
const expectOutcome = (page, outcome) =>
  expect(page.getByTestId("outcome")).toHaveAttribute("data-outcome", outcome);
const boardsOf = (page) =>
  page.getByTestId("well").evaluateAll((wells) => wells.map((well) => well.dataset.board));
const pressReady = (...pages) =>
  Promise.all(
    pages.map((page) =>
      pressUntil(page.getByTestId("ready"), () =>
        page
          .locator("[data-testid=ready][aria-pressed=false]")
          .count()
          .then((count) => count === 0),
      ),
    ),
  );

/** A new screen ignores a press that comes too soon after the last, so this leaves a gap and tries again. */
async function pressUntil(control, isDone) {
  await expect(async () => {
    if (!(await isDone())) await control.click({ timeout: 5000 });
    await expect.poll(isDone, { timeout: 1500 }).toBe(true);
  }).toPass();
}

/** Drops each piece where it enters, until the match is over. */
async function lose(page) {
  await expect
    .poll(
      async () => {
        if ((await ownWell(page).getAttribute("data-phase")) === "falling")
          await page.keyboard.press("Enter");
        return page.getByTestId("outcome").count();
      },
      { intervals: [50], timeout: 60_000 },
    )
    .toBe(1);
}

test("two browsers play a whole match through a proxy that delays and cuts, and a third watches", async ({
  visit,
  address,
}) => {
  const [near, far] = [await startProxy(address, 20, 10), await startProxy(address, 130, 40)];
  const host = await visit(`${near.address}#online=new`);
  const { hash } = new URL(await host.getByTestId("invite").getAttribute("data-link"));
  await expect(host.getByTestId("invite")).toContainText("works only on this machine");
  const guest = await visit(far.address + hash, PHONE);
  await button(guest, "Good luck!").tap();
  await expect(host.locator(".greeting").last()).toHaveText("Good luck!");
  await expectAccessible(host, ".lobby");
  await host.getByRole("slider", { name: "Their handicap" }).fill("6");
  await guest.getByRole("img", { name: "Handicap: 6" }).waitFor();
  await pressReady(host, guest);

  await expectPhase(guest, "falling");
  await guest.keyboard.press("ArrowLeft");
  await guest.keyboard.press("Enter");
  await expect.poll(async () => (await boardsOf(host))[1]).toMatch(/^(\.\.\w\.\.\.\/){3}======/);
  far.setCut(true);
  await expect(host.locator(".holding")).toContainText("is away");
  await Promise.all([host, guest].map((page) => expectPhase(page, "paused")));
  const watcher = await visit(address + hash);
  await expect.poll(async () => (await boardsOf(watcher))[1]).toMatch(/======$/);
  await watcher.close();
  far.setCut(false);
  await expect(guest.locator(".holding")).toContainText("Get ready");
  await guest.reload();

  await lose(guest);
  await Promise.all([expectOutcome(host, "won"), expectOutcome(guest, "lost")]);
  // Each page draws the rival's well a little late, so both are read again on each try.
  await expect(async () => {
    expect(await boardsOf(guest)).toEqual((await boardsOf(host)).reverse());
  }).toPass({ timeout: 15_000 });
  await expect(host.getByTestId("outcome")).toHaveText("Matches won: 1–0");
  await expect(guest.getByTestId("outcome")).toHaveText("Matches won: 0–1");
  const names = await host.locator(".nameplate strong").allTextContents();
  await expect(guest.locator(".nameplate strong")).toHaveText(names.toReversed());
  await expect(guest.getByRole("dialog")).toContainText(`0 – 2${names[1]}${names[0]}`);
  // Each saves the same match, with its own well's result.
  const boards = (await boardsOf(host)).map((board) => board.split("/").filter(Boolean));
  for (const [seat, page] of [host, guest].entries()) {
    const input = await downloaded(page, page.getByTestId("save-replay"));
    expect(JSON.parse(columnas(["verify", "--json", "-"], { input }).stdout)).toMatchObject({
      ok: true,
      mode: "versus-online",
      standard: true,
      board: boards[seat],
      match: { places: [1, 2], boards },
    });
  }

  await pressUntil(button(host, "Review"), () => host.locator(".graph").isVisible());
  await host.goBack();
  await expectOutcome(host, "won");
  await pressReady(host, guest);
  await Promise.all([host, guest].map((page) => expect(page.getByTestId("outcome")).toHaveCount(0)));

  // The host closes the page in mid-match, and another tab's history learns how that ended.
  for (const page of [host, guest]) {
    await expectPhase(page, "falling");
    await page.keyboard.press("Enter");
  }
  await expect.poll(async () => (await boardsOf(host)).join()).toMatch(/[A-Z].*,.*[A-Z]/);
  const later = await host.context().newPage();
  await host.close();
  await guest.keyboard.press("Escape");
  await pressUntil(
    button(guest.getByRole("dialog"), "Leave"),
    async () => (await ownWell(guest).count()) === 0,
  );
  await later.goto(`${near.address}#screen=records&tab=recent`);
  await expect(later.locator(".game-row")).toContainText([/Against .* · wonForfeit/, /Against .* · won2–0/]);
  await guest.goto(`${far.address}#screen=records&tab=recent`);
  await expect(guest.locator(".game-row").last()).toContainText(`Against ${names[0]} · lost0–2`);
  for (const proxy of [near, far]) proxy.stop();
});

test("a quick match finds someone who is practising, is rated, and is void if the server dies", async ({
  visit,
}) => {
  const server = await serve();
  const ana = await visit(`${server.address}#online=quick`);
  await expect(ana.getByRole("status")).toContainText("Nobody else is waiting");
  await button(ana, "Practise meanwhile").click();
  await expect(ana.locator(".search-notice")).toHaveText("Looking for a rival…");
  const bea = await visit(`${server.address}#online=quick`);

  // One who leaves before the start puts the other back in the queue.
  await Promise.all([ana, bea].map((page) => page.getByTestId("ready").waitFor()));
  await button(bea, "Leave").click();
  await expect(ana.getByRole("status")).toContainText("Your rival left before the start");
  await bea.getByRole("button", { name: "Quick match" }).click();
  await Promise.all([ana, bea].map((page) => page.getByTestId("ready").waitFor()));
  await pressReady(ana, bea);
  await expectPhase(bea, "falling");

  await server.stop("SIGKILL");
  await expect(ana.locator(".holding")).toContainText("The connection has dropped");
  const again = await serve(["--port", new URL(server.address).port]);
  await Promise.all([ana, bea].map((page) => expectOutcome(page, "void")));
  await again.stop();
});

test("the server hears nothing until Online is chosen; a name stays text, moves with a backup, and is deleted", async ({
  visit,
  address,
}) => {
  const page = await visit(`${address}#screen=versus`);
  const requested = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await button(page, "Enter a code").click();
  await page.keyboard.type("abc");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("A code has eight");
  await page.keyboard.press("Escape");
  expect(await requested()).not.toMatch(/\/api\/|connection/);

  await button(page, "Your name and rating").click();
  for (const [name, news] of [
    ["mierda", "not allowed"],
    ["<i>Zoë</i>", "is saved"],
  ]) {
    await page.getByRole("textbox").fill(name);
    await button(page, "Save the name").click();
    await expect(page.getByRole("status")).toContainText(news);
  }
  await expectAccessible(page, ".profile");
  await page.goto(`${address}#screen=records&tab=files`);
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export everything").click(),
  ]);

  const other = await visit(`${address}#screen=records&tab=files`);
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    button(other, "Import a backup").click(),
  ]);
  await chooser.setFiles(await backup.path());
  await expect(other.getByRole("status")).toContainText("Your online player is restored.");
  await other.goto(`${address}#screen=profile`);
  await expect(other.getByRole("heading")).toHaveText("<i>Zoë</i>");
  await button(other, "Delete me").click();
  await other.getByRole("dialog").getByRole("button", { name: "Delete me" }).click();
  await expect(other.getByRole("status")).toHaveText("The server no longer has anything of yours.");
  await page.goto(`${address}#screen=profile`);
  await expect(page.getByRole("heading")).toHaveText(/^\w+ \w+/);
});

test("a page on a static host, an outdated one and a wrong code each say why they cannot play", async ({
  visit,
  address,
}) => {
  const site = await hostSite("/games/");
  const page = await visit(`${site.address}#online=new&lang=es`);
  await expect(page.getByRole("alert")).toContainText("hace falta un servidor");
  await site.stop();
  await page.goto(`${address}#room=ABCD2345.`);
  await expect(page.getByRole("alert")).toContainText("No open room has this code");
  await page.route("**/api/rooms", (route) =>
    route.fulfill({ status: 429, json: { error: "tooMany", retryAfter: 2520 } }),
  );
  await page.goto(`${address}#online=new&lang=es`);
  await expect(page.getByRole("alert")).toContainText("Vuelve a intentarlo dentro de 42 minutos.");
  await page.route("**/api/**", (route) =>
    route.continue({ headers: { ...route.request().headers(), "columnas-protocol": "0" } }),
  );
  await page.goto(`${address}#online=quick&lang=en`);
  await expect(page.getByRole("alert")).toContainText("Update the page");
});
