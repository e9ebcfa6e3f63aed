import { expect, test } from "vitest";
import { judge } from "@/tests/stress/checks";
import type { Evidence } from "@/tests/stress/evidence";

const LOGGED = '{"time":"2030-03-04T12:00:00.000Z","level":"error","what":"x","code":"23514"}\n';

function soundRun(): Evidence {
  const mail = { messageId: "<1>", to: "ana@vigil.test" };
  return {
    target: 1,
    submits: [
      { key: "made", type: "play-card", statuses: [200, 200], repeated: 200 },
      { key: "stale", type: "play-card", statuses: [422] },
    ],
    postedKeys: ["made"],
    games: [{ id: "g", state: { n: 2 }, replayed: { n: 2 }, lastEvent: 2, events: [1, 2] }],
    openTurns: [{ id: "t", email: mail.to, messageIds: ["<1>"] }],
    turnsToPush: [{ id: "t", gameId: "g", email: mail.to, status: "sent" }],
    pushes: [{ to: mail.to, tag: "turn:g", isToMember: true }],
    mails: [mail, mail],
    // The first name was refused, and so never seen.
    messageIdHistory: ["<0>", "<1>"].map((messageId) => ({ rowId: "r", messageId })),
    tick: { status: 200, failed: 1, remindersDue: 3, remindersLeft: 0 },
    newer: { statuses: [503], before: "rows", after: "rows" },
    logs: { output: `▲ Next.js 16\n${LOGGED}`, markers: ["hunter2"] },
  };
}

const violationsOf = (run: Evidence) => judge(run).flatMap(({ violations }) => violations);

function resendRenamed(run: Evidence) {
  run.mails.push({ messageId: "<2>", to: "ana@vigil.test" });
  run.messageIdHistory.push({ rowId: "r", messageId: "<2>" });
}

const DOCTORED: [string, (run: Evidence) => unknown][] = [
  ["confirmed, and is stored 0 times", (run) => run.postedKeys.pop()],
  ["confirmed, and is stored 2 times", (run) => run.postedKeys.push("made")],
  ["refused, and is stored 1 times", (run) => run.postedKeys.push("stale")],
  ["Fewer than 2 moves", (run) => (run.target = 2)],
  ["Fewer than 1 moves", (run) => (run.submits[0]!.type = "table/pass")],
  ["answered 200 and 409", (run) => (run.submits[0]!.statuses = [200, 409])],
  ["and then answered 422", (run) => (run.submits[0]!.repeated = 422)],
  ["replays to another state", (run) => (run.games[0]!.replayed = { n: 3 })],
  ["the events 1 to 2", (run) => run.games[0]!.events.pop()],
  ["the events 1 to 2", (run) => (run.games[0]!.events = [1, 3])],
  ["its mail never arrived", (run) => (run.openTurns[0]!.messageIds = ["<0>"])],
  ["its mail never arrived", (run) => (run.openTurns[0]!.email = "bo@vigil.test")],
  ["its push never arrived", (run) => run.pushes.pop()],
  ["its push never arrived", (run) => (run.turnsToPush[0]!.status = null)],
  ["No open turn was owed a push", (run) => run.turnsToPush.pop()],
  ["went to a stranger", (run) => (run.pushes[0]!.isToMember = false)],
  ["No turn was left open", (run) => run.openTurns.pop()],
  ["No mail was repeated", (run) => run.mails.pop()],
  ["arrived under 2 Message-IDs", resendRenamed],
  ["belongs to no outbox row", (run) => run.mails.push({ messageId: "<2>", to: "" })],
  ["The tick answered 500", (run) => (run.tick.status = 500)],
  ["failed in 2 games", (run) => (run.tick.failed = 2)],
  ["failed in 0 games", (run) => (run.tick.failed = 0)],
  ["No reminder was due", (run) => (run.tick.remindersDue = 0)],
  ["3 reminders were not sent", (run) => (run.tick.remindersLeft = 3)],
  ["A request was answered 200", (run) => run.newer.statuses.push(200)],
  ["Its rows changed", (run) => (run.newer.after = "other rows")],
  ["The log holds hunter2", (run) => (run.logs.output += LOGGED.replace("x", "hunter2"))],
  ["Not a log line", (run) => (run.logs.output += "⨯ error: new row violates")],
  ["Not a log line", (run) => (run.logs.output += '{"detail":"a row"}')],
  ["The planted error was not logged", (run) => (run.logs.output = "")],
];

test("a sound run passes", () => {
  expect(violationsOf(soundRun())).toEqual([]);
});

test.each(DOCTORED)("a doctored run fails with “%s”, and nothing else", (fault, doctor) => {
  const run = soundRun();
  doctor(run);
  expect(violationsOf(run)).toEqual([expect.stringContaining(fault)]);
});

test("every check has been seen to fail", () => {
  const failed = DOCTORED.flatMap(([, doctor]) => {
    const run = soundRun();
    doctor(run);
    return judge(run).filter(({ violations }) => violations.length > 0);
  });
  expect(new Set(failed.map(({ guarantee }) => guarantee)).size).toBe(judge(soundRun()).length);
});
