export function checkWhole(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  throw new RangeError(`the ${name} ${value} is not a whole number from 0 to ${most}`);
}
