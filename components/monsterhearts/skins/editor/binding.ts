import type { Fault } from "@/lib/rulesets/monsterhearts/skins/check";

/** One part of the form: its value, its setter, and its validation faults. */
export interface Binding<Value> {
  value: Value;
  set(value: Value): void;
  /** Their paths are relative to this part. */
  faults: Fault[];
}

function faultsUnder({ faults }: { faults: Fault[] }, step: PropertyKey): Fault[] {
  return faults
    .filter(({ path }) => path[0] === step)
    .map(({ path, message }) => ({ path: path.slice(1), message }));
}

export function part<Whole, Key extends keyof Whole>(
  binding: Binding<Whole>,
  key: Key,
): Binding<Whole[Key]> {
  return {
    value: binding.value[key],
    set: (value) => binding.set({ ...binding.value, [key]: value }),
    faults: faultsUnder(binding, key),
  };
}

export function items<Item>(binding: Binding<Item[]>): Binding<Item>[] {
  return binding.value.map((value, at) => ({
    value,
    set: (item) => binding.set(binding.value.with(at, item)),
    faults: faultsUnder(binding, at),
  }));
}

/** The same binding, once its value is known to be of a narrower type. */
export function narrowed<Wide, Narrow extends Wide>(
  binding: Binding<Wide>,
  value: Narrow,
): Binding<Narrow> {
  return { ...binding, value };
}

/** The error message for this part itself, ignoring faults in its children. */
export function problemOf({ faults }: { faults: Fault[] }): string | undefined {
  const message = faults.find(({ path }) => path.length === 0)?.message;
  return message && (/^[a-z]/.test(message) ? `This ${message}.` : `${message}.`);
}
