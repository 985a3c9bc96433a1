/** One measurement, with its budget if it has one. */
export interface Figure {
  /** Its name under `--json`. */
  readonly key: string;
  readonly label: string;
  readonly value: number;
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
}

export function meetsBudget({ value, min = -Infinity, max = Infinity }: Figure): boolean {
  return value >= min && value <= max;
}

export const roundedValue = ({ value }: Figure) => Number(value.toFixed(2));

export function formatFigure(figure: Figure): string {
  const { label, unit = "", min, max } = figure;
  const budget = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`]
    .filter(Boolean)
    .join(", ");
  const verdict = budget && `${budget}: ${meetsBudget(figure) ? "ok" : "MISSED"}`;
  return `${label.padEnd(58)}${`${roundedValue(figure)} ${unit}`.padEnd(20)}${verdict}`.trimEnd();
}
