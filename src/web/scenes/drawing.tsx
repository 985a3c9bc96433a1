// Small helpers for a scene's SVG.

export function times<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** The stops of a gradient, evenly spaced. */
export function stops(colours: string) {
  return colours
    .split(" ")
    .map((colour, index, all) => <stop key={index} offset={index / (all.length - 1)} stop-color={colour} />);
}
