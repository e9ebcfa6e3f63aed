// What the author would write in the two registries, typed as the registries type it.
import type { screensFor } from "@/components/registry";
import type { findScripts, rulesets } from "@/lib/rulesets/registry";
import { ferry } from ".";
import { practice } from "./practice";
import { ferryScreens } from "./screens";

export const ruleset: (typeof rulesets)[number] = ferry;
export const scripts: NonNullable<ReturnType<typeof findScripts>> = { practice };
export const screens: ReturnType<typeof screensFor> = ferryScreens;
