import { IconButton } from "./button.tsx";
import { formatNumber, messages } from "./language/current.ts";
import { address, setParams } from "./router/router.ts";

interface Page<Item> {
  readonly items: readonly Item[];
  /** From 1. */
  readonly number: number;
  readonly start: number;
  readonly total: number;
}

/** The page of a list that the address names. */
export function pageOf<Item>(all: readonly Item[], size: number): Page<Item> {
  const asked = Number.parseInt(address.value.page ?? "", 10) || 1;
  const number = Math.max(Math.min(asked, Math.ceil(all.length / size)), 1);
  const start = size * (number - 1);
  return { items: all.slice(start, start + size), number, start, total: all.length };
}

interface PagerProps {
  readonly page: Page<unknown>;
  /** For the page before and the page after, in a list that is not by date. */
  readonly labels?: readonly [back: string, on: string];
}

export function Pager({ page: { items, number, start, total }, labels }: PagerProps) {
  const say = messages.value.records;
  const [before, after] = labels ?? [say.newer, say.older];
  const end = start + items.length;
  const turn = (by: number) => setParams({ page: String(number + by) });
  return (
    <div class="pager" data-row>
      <IconButton icon="left" label={before} isSpent={start === 0} onPress={() => turn(-1)} />
      <span aria-live="polite">
        {say.range(formatNumber(start + 1), formatNumber(end), formatNumber(total))}
      </span>
      <IconButton icon="right" label={after} isSpent={end >= total} onPress={() => turn(1)} />
    </div>
  );
}
