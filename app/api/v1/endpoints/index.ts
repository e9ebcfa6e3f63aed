import { z } from "zod";
import { ok } from "@/lib/platform/result";
import { endpoint, type Endpoint } from "../endpoint";
import { describeApi } from "../openapi";
import { commandEndpoints } from "./commands";
import { deskEndpoint } from "./desk";
import { fileEndpoints } from "./files";
import { playEndpoints } from "./play";
import { postEndpoints } from "./posts";
import { practiceEndpoint } from "./practice";

let description: object | undefined;

export const endpoints: Endpoint[] = [
  practiceEndpoint,
  ...playEndpoints,
  ...postEndpoints,
  deskEndpoint,
  ...fileEndpoints,
  ...commandEndpoints,
  endpoint({
    name: "getOpenApi",
    method: "GET",
    path: "/openapi.json",
    summary: "This document",
    access: "anyone",
    gives: z.looseObject({ openapi: z.string() }),
    handle({ services }) {
      const servers = [{ url: `${services.settings.origin}/api/v1` }];
      return Promise.resolve(ok({ ...(description ??= describeApi(endpoints)), servers }));
    },
  }),
];
