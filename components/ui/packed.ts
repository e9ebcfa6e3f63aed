/*
 * React hands props to a client component value by value, and reads each back through a reviver.
 * For a long list that takes longer than drawing it, while one string costs next to nothing.
 */

/** A value as JSON. It must hold nothing that JSON loses, such as a `Date`. */
export type Packed<Value> = string & { readonly holds: Value };

export function pack<Value>(value: Value): Packed<Value> {
  return JSON.stringify(value) as Packed<Value>;
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(packed) as Value;
}
