/** The stops of a gradient, evenly spaced. */
export function stops(colours: string) {
  return colours
    .split(" ")
    .map((colour, index, all) => <stop key={index} offset={index / (all.length - 1)} stop-color={colour} />);
}
