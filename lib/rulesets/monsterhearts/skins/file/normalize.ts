import { z } from "zod";
import { quoted, type Fault, type Path } from "../check";
import { canonicalName } from "./format";
import { parseNumber } from "./syntax";

const FLAGS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldOf(fields: unknown, name: string): unknown {
  return Object.entries(fields ?? {}).find(
    ([key]) => canonicalName(key) === canonicalName(name),
  )?.[1];
}

function findKeyword<Word extends PropertyKey>(words: Word[], text: string): Word | undefined {
  return words.find((word) => canonicalName(word) === canonicalName(text));
}

function normalizeText(schema: z.core.$ZodType, text: string): unknown {
  if (schema instanceof z.ZodNumber) return parseNumber(text);
  if (schema instanceof z.ZodBoolean) return FLAGS.get(canonicalName(text));
  if (schema instanceof z.ZodEnum) return findKeyword(schema.options, text);
  if (schema instanceof z.ZodLiteral) return findKeyword([String(schema.value)], text);
  return undefined;
}

/**
 * Respells names, keywords and numbers as the schema has them, and leaves prose alone. A field that
 * the schema would silently drop is most likely a typo, so it is added to `unknownFields`.
 */
export function normalize(
  schema: z.core.$ZodType,
  value: unknown,
  unknownFields: Fault[],
  path: Path = [],
): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return value === null ? undefined : normalize(schema.unwrap(), value, unknownFields, path);
  }
  if (typeof value === "string") return normalizeText(schema, value) ?? value;
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item, at) => normalize(schema.element, item, unknownFields, [...path, at]));
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isObject(value)) {
    const tag = schema.def.discriminator;
    const given = String(fieldOf(value, tag));
    const kind = schema.options.find(
      (option) => option instanceof z.ZodObject && normalizeText(option.shape[tag], given),
    );
    return kind ? normalize(kind, value, unknownFields, path) : value;
  }
  if (!(schema instanceof z.ZodObject && isObject(value))) return value;

  const names = Object.keys(schema.shape);
  const normalized: Record<string, unknown> = {};
  for (const [key, inner] of Object.entries(value)) {
    const name = findKeyword(names, key);
    if (name)
      normalized[name] = normalize(schema.shape[name], inner, unknownFields, [...path, name]);
    else {
      const message = `isn't one of the fields here, which are ${quoted(names, "and")}`;
      unknownFields.push({ path: [...path, key], message });
    }
  }
  return normalized;
}
