import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test, vi } from "vitest";
import { screensFor } from "@/components/registry";
import { SeatProvider } from "@/components/seat/context";
import { Foot } from "@/components/table/foot";
import { pagesFor } from "@/components/table/pages";
import { tableEdition } from "@/lib/book/edition";
import { readBookPage } from "@/lib/book/page";
import { replayGame } from "@/lib/game/event-log";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { takeDefault } from "@/lib/pace/turn-controls";
import { closeBook } from "@/lib/play/ending";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import { startPractice } from "@/lib/practice/start-practice";
import { findRuleset } from "@/lib/rulesets/registry";
import { retireSeat } from "@/lib/seats/manage";
import { writePost } from "@/lib/timeline/write-post";
import { simulate } from "@/scripts/simulator/simulate";
import { everyFormat, linesOf } from "../book/support";
import { testDatabase } from "../support/database";
import { newGame, person, type Person } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

// These two mocks stand for the lines that the ruleset's author adds to the registries.
vi.mock(import("@/lib/rulesets/registry"), async (importOriginal) => {
  const registry = await importOriginal();
  const { ruleset, scripts } = await import("./game/registry-lines");
  registry.rulesets.push(ruleset);
  return {
    ...registry,
    findScripts: (id) => (id === ruleset.id ? scripts : registry.findScripts(id)),
  };
});
vi.mock(import("@/components/registry"), async (importOriginal) => {
  const registry = await importOriginal();
  const { ruleset, screens } = await import("./game/registry-lines");
  return {
    ...registry,
    screensFor: (id) => (id === ruleset.id ? screens : registry.screensFor(id)),
  };
});

const db = await testDatabase();

/** A ferry at the bank. Ana hides gunpowder and Bo love letters; Cy has yet to board. */
async function boarding() {
  // Every die shows a 3.
  const services = { ...testServices(db), random: { below: () => 2 } };
  const game = await newGame(services, { ruleset: "ferry", title: "Dusk", options: { width: 7 } });
  await game.ana.move("board", { name: "Mara", history: "A *wanted* woman.", cargo: "gunpowder" });
  await game.bo.move("board", { name: "Tobias", history: "A clerk.", cargo: "love letters" });
  return { ...game, services };
}

/** The same ferry under way, with Ana at the oars. */
async function afloat() {
  const game = await boarding();
  await game.gm.move("cast-off", { river: "Black and slow." });
  await game.gm.do(openScene, { title: "Midstream", body: "The fog closes in." });
  return game;
}

/** The markup of the ruleset's screens and pages for a seat, with the foot of the story that hosts some. */
async function markupFor(who: Person) {
  const sight = await who.seatView();
  const { passages, histories } = await who.page();
  const props = { sight, passages, histories };
  const screens = screensFor(sight.game.ruleset);
  const { gameId, seatId, userId } = who;
  const seat = { gameId, seatId, userId, ruleset: "ferry", names: sight.names, mentionable: [] };
  return renderToStaticMarkup(
    <SeatProvider seat={seat} drafts={{}} act={vi.fn()}>
      {sight.game.phase === "setup" && <screens.Setup {...props} />}
      <screens.Mats {...props} />
      <Foot screens={screens} claims={[]} {...props} />
      {pagesFor(screens, sight).map(({ name, Page }) => (
        <Page key={name} {...props} query={{}} />
      ))}
    </SeatProvider>,
  );
}

describe("a ruleset written against the released contract", () => {
  test("is played from a new game to a finished book", async () => {
    const { gm, ana, bo, cy, services, table, waitsFor } = await afloat();
    expect(await bo.try(makeMove, { move: { type: "row" } })).toMatchObject({
      ok: false,
      message: "Wait for the oars.",
    });
    await ana.move("row", {}, "Mara leans on the oars.");

    services.advance(49 * HOUR);
    const overdue = (await gm.seatView()).turns.find(({ kind }) => kind === "oars")!;
    await gm.do(takeDefault, { turnId: overdue.id });
    await bo.move("declare");
    await cy.move("board", { name: "Wren", history: "A stowaway." });
    await gm.do(retireSeat, { seatId: cy.seatId });
    await ana.move("row");
    await bo.move("row");

    expect(await waitsFor()).toEqual([
      "Ana: write an epilogue",
      "Bo: write an epilogue",
      "Gil: write an epilogue",
    ]);
    await ana.do(writePost, { body: "Mara never looks back." });
    await gm.do(closeBook, {});
    const finished = await table();
    expect(finished.game.phase).toBe("finished");
    expect(await replayGame(db, finished.game, finished.ruleset)).toEqual(finished.state);
    const timeline = await ana.reads();
    expect(timeline.slice(timeline.indexOf("Mara steps aboard."))).toEqual([
      "Mara steps aboard.",
      "Mara hides gunpowder.",
      "Tobias steps aboard.",
      "The ferry casts off.",
      "Black and slow.",
      "Midstream",
      "The fog closes in.",
      "Mara leans on the oars.",
      "Mara rows 3 lengths.",
      "Gil takes the safe default for Bo’s turn to take the oars.",
      "Tobias rests.",
      "Bo has gone quiet. Play goes on until they are back.",
      "Bo is back.",
      "Tobias owns up to the love letters.",
      "Wren steps aboard.",
      "Gil retires Cy’s seat.",
      "Wren slips over the side.",
      "Mara rows 3 lengths.",
      "Tobias rows 3 lengths.",
      "The ferry lands.",
      "Epilogue",
      "Mara never looks back.",
      "The story is told, and the book is closed.",
    ]);

    const edition = tableEdition(db, finished);
    const book = await readBookPage(edition);
    expect(linesOf(book)).toEqual([
      "## Midstream",
      "The fog closes in.",
      "Mara leans on the oars.",
      "(Tobias owns up to the love letters.)",
      "(Wren steps aboard.)",
      "(Wren slips over the side.)",
      "(The ferry lands.)",
      "#  Epilogue",
      "Mara never looks back.",
    ]);
    expect(book).toMatchObject({
      titlePage: { title: "Dusk", game: { title: "The Last Ferry" } },
      front: {
        prologue: [{ heading: "The river", html: expect.stringContaining("Black and slow.") }],
      },
      lastPage: { heading: "The log", lines: ["4 hours afloat."] },
    });
    for (const [format, text] of await everyFormat(services, edition)) {
      expect(text, format).toContain("The ferry lands.");
      expect(text, format).not.toContain("gunpowder");
    }
  });

  test("mails a turn, with its help and the seat's holdings", async () => {
    const { ana, gameId, services, table } = await afloat();
    const turn = (await table()).turns.find(({ kind }) => kind === "oars")!;
    const queued = await db
      .selectFrom("outbox")
      .select(["memberId", "intent"])
      .where("gameId", "=", gameId)
      .execute();
    const { memberId } = await ana.reader();
    expect(queued).toContainEqual({ memberId, intent: { kind: "turn", turnId: turn.id } });

    services.advance(HOUR);
    await drainOutbox(services);
    const mail = (await readShownMail(db, null)).find(({ recipient }) => recipient === ana.email)!;
    expect(mail.subject).toBe("Dusk: your turn to take the oars");
    expect(mail.text).toContain("Rowing rolls a die.");
    expect(mail.text).toContain("Cargo: gunpowder");
  });

  test("keeps a secret from every other seat until it is declared", async () => {
    const { gm, ana, bo, join } = await afloat();
    const seats = { gm, ana, bo, spectator: await join("Sam", "spectator") };
    async function whoKnows() {
      const knowing = [];
      for (const [name, who] of Object.entries(seats)) {
        const sent = JSON.stringify([await who.seatView(), await who.page()]);
        if (sent.includes("gunpowder")) knowing.push(name);
      }
      return knowing;
    }
    expect(await whoKnows()).toEqual(["ana"]);
    await ana.move("declare");
    expect(await whoKnows()).toEqual(["gm", "ana", "bo", "spectator"]);
  });

  test("draws its set-up, with a form made from its offer", async () => {
    const markup = await markupFor((await boarding()).cy);
    expect(markup).toContain("The Ferryman waits for 1 passenger.");
    expect(markup).toContain("Board the ferry");
  });

  test("draws its mats, stage, exhibit and page for the seats that they are meant for", async () => {
    const { gm, ana } = await afloat();
    const [player, ferryman] = [await markupFor(ana), await markupFor(gm)];
    expect(player).toContain("Mara, with gunpowder");
    expect(player).toContain("A <em>wanted</em> woman.");
    expect(player).toContain("7 lengths to go.");
    expect(player).toContain("6 hours of light in which to take the oars.");
    expect(player).not.toContain("A chart for Dusk");
    expect(ferryman).toContain("Mara, with a closed trunk");
    expect(ferryman).toMatch(/A chart for Dusk.*Black and slow\./);
  });

  test("starts its practice table, with a decision waiting", async () => {
    const services = testServices(db);
    const user = await addUser(db, "Noor");
    const seated = must(await startPractice(services, user.id, "ferry"));
    const joe = person(services, { ...seated, userId: user.id }, user.email);
    expect((await joe.reads()).slice(-3)).toEqual([
      "Tansy pulls until her hands burn.",
      "Tansy rows 6 lengths.",
      '"4 to go."',
    ]);
    await joe.move("rest");
    expect((await joe.reads()).at(-1)).toBe("Crake rests.");
  });

  test("passes the simulator with its own audit, which reaches every move and event", () => {
    const report = simulate(findRuleset("ferry")!, { games: 20, seed: 1 });
    expect(report.failures.map(({ failure }) => failure.message)).toEqual([]);
    expect(report.unreached).toEqual({ moves: [], events: [] });
    expect([...report.moves.keys()]).toEqual(expect.arrayContaining(["board", "declare", "row"]));
    expect(report.disguises).toBeGreaterThan(0);
  });
});
