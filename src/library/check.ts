export function checkWhole(name: string, value: number, most: number, least = 0): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`the ${name} ${value} is not a whole number from ${least} to ${most}`);
}
