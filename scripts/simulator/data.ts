type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** Equality as JSON sees it: the order of keys doesn't count, nor does an undefined property. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }
  if (Array.isArray(b)) return false;
  // Counting keys spares looking each one up a second time.
  let unmatched = 0;
  for (const key in a) {
    const value = a[key];
    if (value === undefined) continue;
    if (!same(value, b[key])) return false;
    unmatched--;
  }
  for (const key in b) if (b[key] !== undefined) unmatched++;
  return unmatched === 0;
}

export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

/** The first place where two unequal values differ, in words. */
export function difference(a: unknown, b: unknown, path = ""): string {
  if (isObject(a) && isObject(b)) {
    const key = Object.keys({ ...a, ...b }).find((key) => !same(a[key], b[key]));
    if (key !== undefined) return difference(a[key], b[key], path ? `${path}.${key}` : key);
  }
  return `${path || "the value"} is ${brief(a)} in one and ${brief(b)} in the other`;
}

/** A value as it comes back from a jsonb column, whose keys are sorted by length, then by bytes. */
export function throughJsonb<Value>(value: Value): Value {
  return stored(value) as Value;
}

function stored(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (!isObject(value)) return value ?? null;
  if (Array.isArray(value)) return value.map(stored);
  const result: Fields = {};
  for (const key of Object.keys(value).sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
    if (value[key] !== undefined) result[key] = stored(value[key]);
  }
  return result;
}

/**
 * Makes any write to `value` throw, and refuses what JSON can't hold. A part that is already frozen
 * is skipped, so a state costs only as much as is new in it.
 */
export function frozen<Value>(value: Value): Value {
  if (!isObject(value)) {
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new TypeError(`JSON can't hold ${value}.`);
    }
    return value;
  }
  if (Object.isFrozen(value)) return value;
  if (Array.isArray(value)) {
    for (const item of value) frozen(item);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) frozen(value[key]);
  } else {
    throw new TypeError(`JSON can't hold ${Object.prototype.toString.call(value)}.`);
  }
  return Object.freeze(value);
}
