// Moving about a menu. What is inside one `data-row` is one line of it; any other button is a line by itself.

function rowOf(element: Element): Element {
  return element.closest("[data-row]") ?? element;
}

function optionsBeside(stop: HTMLElement): HTMLInputElement[] {
  return [...rowOf(stop).querySelectorAll<HTMLInputElement>("[type=radio]")];
}

/** Where the focus can rest. Options beside a button are worked from that button. */
export function stopsIn(menu: Element): HTMLElement[] {
  const controls = menu.querySelectorAll<HTMLElement>(
    "button:enabled, input:not([type=radio]), :checked, [data-stop]",
  );
  return [...controls].filter(
    (stop) => !stop.matches("[type=radio]") || !rowOf(stop).querySelector("button"),
  );
}

function currentStop(stops: readonly HTMLElement[]): HTMLElement | undefined {
  const focused = document.activeElement;
  return stops.find((stop) => stop === focused) ?? stops.find((stop) => rowOf(stop).contains(focused));
}

function linesOf(stops: readonly HTMLElement[]): HTMLElement[][] {
  return [...new Set(stops.map(rowOf))].map((row) => stops.filter((stop) => rowOf(stop) === row));
}

export function hasOneLine(menu: Element): boolean {
  return linesOf(stopsIn(menu)).length <= 1;
}

/** Moves the focus to the same place in the next line, and round from the last line to the first. */
export function goUpOrDown(menu: HTMLElement, by: -1 | 1): void {
  const stops = stopsIn(menu);
  const current = currentStop(stops);
  const lines = linesOf(stops);
  const at = lines.findIndex((line) => line.some((stop) => stop === current));
  const place = current ? (lines[at]?.indexOf(current) ?? 0) : 0;
  const next = lines.at(current ? (at + by) % lines.length : 0);
  (next?.[place] ?? next?.at(-1))?.focus();
}

/** Changes the line's value or, if it has none, goes to the button beside this one. */
export function goSideways(menu: HTMLElement, by: -1 | 1): void {
  const stops = stopsIn(menu);
  const current = currentStop(stops);
  if (current === undefined) return;
  const options = optionsBeside(current);
  if (options.length > 0) {
    choose(options[options.findIndex(({ checked }) => checked) + by]);
  } else if (current instanceof HTMLInputElement) {
    turn(current, by);
  } else if (current.matches("[data-stop]")) {
    goUpOrDown(menu, by);
  } else {
    const box = (stop: HTMLElement) => stop.getBoundingClientRect();
    const line = stops
      .filter((stop) => Math.abs(box(stop).top - box(current).top) < 1)
      .sort((one, other) => box(one).left - box(other).left);
    // A narrow window may have wrapped the rest of its row.
    const row = stops.filter((stop) => rowOf(stop) === rowOf(current));
    (line[line.indexOf(current) + by] ?? row[row.indexOf(current) + by])?.focus();
  }
}

export function accept(menu: HTMLElement): void {
  const stops = stopsIn(menu);
  const current = currentStop(stops) ?? stops[0];
  // A slider has nothing to accept, so the press goes to the menu's main button.
  if (current?.matches("[type=range]")) menu.querySelector<HTMLElement>("[data-first=true]")?.click();
  if (!current?.matches("[type=radio]")) {
    current?.click();
    return;
  }
  const options = optionsBeside(current);
  choose(options[(options.findIndex(({ checked }) => checked) + 1) % options.length]);
}

function choose(option: HTMLInputElement | undefined): void {
  if (document.activeElement?.matches("[type=radio]")) option?.focus();
  option?.click();
}

/** A slider moves a step, or its `data-stride` of them; a switch goes off to the left, and on to the right. */
function turn(input: HTMLInputElement, by: -1 | 1): void {
  if (input.type === "range") {
    input.stepUp(by * Number(input.dataset.stride ?? 1));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (input.checked !== by > 0) {
    input.click();
  }
}

/** Moves the focus with the mouse, so that the mouse and the keys share one highlight. */
export function focusUnderMouse({ target, pointerType, buttons }: PointerEvent): void {
  if (pointerType !== "mouse" || buttons !== 0 || !(target instanceof Element)) return;
  const row = target.closest("[data-row]");
  const stop = target.closest("button") ?? (row && stopsIn(row)[0]);
  stop?.focus({ preventScroll: true });
}
