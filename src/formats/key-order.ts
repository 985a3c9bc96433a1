// A checksum depends on the order of the keys, and a formatter may have sorted them.

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Copies a JSON value, with the keys of each object in the order that they have in the model. Any others come last. */
export function inOrderOf(model: unknown, value: unknown): unknown {
  if (Array.isArray(model) && Array.isArray(value))
    return value.map((item, index) => inOrderOf(model[index], item));
  if (!isRecord(model) || !isRecord(value)) return value;
  const keys = new Set([...Object.keys(model).filter((key) => key in value), ...Object.keys(value)]);
  return Object.fromEntries([...keys].map((key) => [key, inOrderOf(model[key], value[key])]));
}

/** Copies a JSON value with its keys sorted, so that sorting them again changes nothing. */
export function sortKeys(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, sortKeys(value[key])]),
  );
}
