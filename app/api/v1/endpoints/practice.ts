import { z } from "zod";
import { parse } from "@/lib/platform/result";
import { startPracticeForScripts } from "@/lib/practice/api-practice";
import { rulesets } from "@/lib/rulesets/registry";
import { endpoint } from "../endpoint";
import { role } from "../game";

const ids = rulesets.map(({ id }) => id);
const wanted = z.object({ ruleset: z.enum(ids, `must be one of: ${ids.join(", ")}`) });

export const practiceEndpoint = endpoint({
  name: "startPractice",
  method: "POST",
  path: "/practice",
  summary: "Lay a game in mid-story, and get a token for every seat (local mode only)",
  access: "local",
  takes: wanted,
  gives: z.object({
    gameId: z.string(),
    seats: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        role,
        token: z.string(),
        email: z.string().describe("The seat's account, and the From that its replies need."),
        replyAddress: z.string().describe("Mail to it is posted in the seat's current scene."),
      }),
    ),
  }),
  async handle({ services, sent }) {
    const input = parse(wanted, sent);
    return input.ok ? startPracticeForScripts(services, input.value.ruleset) : input;
  },
});
