import type { Entry } from "@/lib/engine/entry";
import type { Field, Option } from "@/lib/engine/offer";
import type { Phrase } from "@/lib/engine/phrase";
import { curse } from "@/lib/rulesets/curse";
import type { CurseMove } from "@/lib/rulesets/curse/chapters";
import type { CurseOffer, CurseTurn } from "@/lib/rulesets/curse/core/offers";
import { checkOffer, checkTurns } from "./checks";
import type { CurseTable } from "./table";

const WIDTH = 400;

/** Data on one line, with each card as its code. */
function brief(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(brief).join(", ")}]`;
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (typeof value !== "object" || value === null) return value === "" ? '""' : String(value);
  if ("spoken" in value && "code" in value) return String(value.code);
  const parts = Object.entries(value).map(([key, inner]) => `${key}: ${brief(inner)}`);
  return `{${parts.join(", ")}}`;
}

function tail(rest: object) {
  return Object.keys(rest).length > 0 ? ` ${brief(rest)}` : "";
}

/** The parts of a view that differ from the last, one to a line. */
function changes(path: string, now: unknown, before: unknown): string[] {
  const text = brief(now);
  if (text === brief(before)) return [];
  const isNew = typeof before !== "object" || before === null;
  if (typeof now !== "object" || now === null || text.length <= (isNew ? WIDTH : 40))
    return [`${path} = ${text}`];
  const old = (isNew ? {} : before) as Record<string, unknown>;
  const fresh = now as Record<string, unknown>;
  if ("spoken" in fresh) return [`${path} = ${text}`];
  const gone = Array.isArray(now) && Array.isArray(before) && now.length < before.length;
  const inner = Object.keys(fresh).flatMap((key) =>
    changes(`${path}.${key}`, fresh[key], old[key]),
  );
  return gone ? [...inner, `${path}.length = ${now.length}`] : inner;
}

/**
 * Records everything that a game shows after this call: each move, its timeline entries, the turns
 * that open, the offers that come (+) and go (-), and the changes to one seat's view. An offer's
 * details are written the first time that they appear.
 */
export class Transcript {
  private readonly lines: string[] = [];
  private readonly written = new Set<string>();
  private turns: string[] = [];
  private offers: string[] = [];
  private seen: unknown;

  constructor(
    private readonly table: CurseTable,
    private readonly viewer: string,
  ) {
    this.look();
    this.lines.length = 0;
    table.onMove = ({ seat, by }, { type }) => {
      this.lines.push("", `> ${seat}${by === "self" ? "" : ` (by ${by})`}: ${type}`);
      this.lines.push(...table.entries().map((entry) => this.entry(entry)));
      this.look();
    };
  }

  toString() {
    return `${this.lines.join("\n").trim()}\n`;
  }

  private text(phrase: Phrase | undefined, before = "") {
    return phrase ? before + this.table.text(phrase) : "";
  }

  private entry({ says, rule, audience, weight, thread, opens, ...rest }: Entry) {
    const marks = [
      rule,
      audience === "table" || brief(audience),
      weight === "mechanic" || weight,
      thread,
    ];
    const heading = opens && { opens: { ...opens, title: this.text(opens.title) } };
    return `  “${this.text(says)}” (${marks.filter((mark) => typeof mark === "string").join(", ")})${tail({ ...heading, ...rest })}`;
  }

  private turn({ id, seat, task, help, default: safe, ...rest }: CurseTurn<CurseMove>) {
    return `  turn ${id}, ${seat}: ${this.text(task)}${tail({ ...rest, default: safe.type })}\n    ${this.text(help)}`;
  }

  private option({ value, label, piece, note }: Option) {
    const words = this.text(label);
    return `${words === brief(value) ? "" : `${brief(value)}=`}${piece ? `[${piece.code}]` : ""}${words}${note ? ` (${this.text(note)})` : ""}`;
  }

  private field(field: Field): string[] {
    const { name, kind, label, hint, options, fields, ...rest } = {
      options: undefined,
      fields: undefined,
      ...field,
    };
    const listed = options ? `: ${options.map((option) => this.option(option)).join(" | ")}` : "";
    const line = `${name} (${kind}) ${this.text(label)}${tail(rest)}${listed}${this.text(hint, " — ")}`;
    return [
      line,
      ...(fields ?? []).flatMap((inner) => this.field(inner).map((text) => `row ${text}`)),
    ];
  }

  private details({
    action,
    rule,
    cost,
    warning,
    narration,
    fields,
    presets,
    example,
  }: CurseOffer<CurseMove>) {
    const extras = `${this.text(cost, "; cost: ")}${this.text(warning, "; warns: ")}${narration === undefined ? "" : `; post: ${narration}`}`;
    const { type, ...values } = example;
    const lines = [
      `[${this.text(action)}] ${rule}${extras}`,
      ...fields.flatMap((field) => this.field(field)),
      ...(presets ?? []).map((preset) => `preset ${brief(preset)}`),
      ...Object.entries(values).flatMap(([key, value]) =>
        key === "turn" ? [] : [`${key}=${brief(value)}`],
      ),
    ].filter((line) => !this.written.has(type + line));
    for (const line of lines) this.written.add(type + line);
    const examples = lines.filter((line) => /^\w+=/.test(line));
    return [
      ...lines.filter((line) => !examples.includes(line)),
      ...(examples.length > 0 ? [`e.g. ${examples.join(" ")}`] : []),
    ];
  }

  private lookAtOffers() {
    const { state, names } = this.table;
    const seats = [state.gm, ...state.players.map(({ seat }) => seat)].filter(Boolean);
    const all = seats.flatMap((seat) => this.table.offers(seat).map((offer) => ({ seat, offer })));
    const keys = all.map(
      ({ seat, offer }) => `${seat} ${offer.type} ${offer.subject}${offer.turnId ? " (turn)" : ""}`,
    );
    const plain: string[] = [];
    all.forEach(({ seat, offer }, index) => {
      const isNew = !this.offers.includes(keys[index]!);
      const details = this.details(offer);
      if (isNew || details.length > 0) checkOffer(state, seat, offer, names);
      if (details.length > 0)
        this.lines.push(
          `  ${isNew ? "+" : "~"} ${keys[index]}`,
          ...details.map((line) => `      ${line}`),
        );
      else if (isNew) plain.push(keys[index]!);
    });
    const gone = this.offers
      .filter((key) => !keys.includes(key))
      .map((key) => key.split(" ").slice(0, 2).join(" "));
    if (plain.length > 0) this.lines.push(`  + ${plain.join(", ")}`);
    if (gone.length > 0) this.lines.push(`  - ${gone.join(", ")}`);
    this.offers = keys;
  }

  private look() {
    checkTurns(this.table.state, this.table.names);
    const turns = this.table.turns().map((turn) => this.turn(turn));
    this.lines.push(...turns.filter((turn) => !this.turns.includes(turn)));
    this.turns = turns;
    this.lookAtOffers();
    const view = this.table.view(this.viewer);
    // The odds would fill pages, and have tests of their own.
    const shown = JSON.parse(
      JSON.stringify(view, (key, value) =>
        ["odds", "prospects"].includes(key) ? undefined : value,
      ),
    );
    const seen = {
      ...shown,
      mail: curse
        .holdings(view)
        .map((holding) => Object.values(holding).flat().map(brief).join(" ")),
    };
    const changed = changes("", seen, this.seen ?? {}).map((line) => line.slice(1));
    if (changed.length > 0) this.lines.push(`  ${this.viewer} sees: ${changed.join("; ")}`);
    this.seen = seen;
  }
}
