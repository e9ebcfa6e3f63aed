// An unmodified boardgame.io server. It makes matches for the parent process, and reports stored moves.
import bgioPostgres from "bgio-postgres";
import internal from "boardgame.io/dist/cjs/internal.js";
import server from "boardgame.io/dist/cjs/server.js";
import { followSuit, laying } from "./game.js";

const db = new bgioPostgres.PostgresStore(process.env.DATABASE_URL, { logging: false });
const game = internal.ProcessGameConfig(followSuit);

/** The moves are played in memory, and stored as the server would have left them. */
async function deal({ match, moves }) {
  const made = internal.createMatch({ game, numPlayers: 4, unlisted: true });
  const reduce = internal.CreateGameReducer({ game });
  const log = [];
  let state = made.initialState;
  for (let turn = 0; turn < moves; turn++) {
    const { deltalog, ...next } = reduce(state, laying(turn));
    log.push(...deltalog);
    state = next;
  }
  await db.createMatch(match, made);
  await db.setState(match, state, log);
}

const setState = db.setState.bind(db);
db.setState = async (match, state, log) => {
  await setState(match, state, log);
  process.send({ match, moves: state._stateID });
};

const running = server.Server({ games: [followSuit], db, origins: [] });
await running.run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } });
process.on("message", deal);
process.on("disconnect", () => process.exit());
process.send("ready");
