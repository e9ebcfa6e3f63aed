import { statements } from "./statements";

// Each index finds a game's few current rows among the many old ones of a long game.
export const longGames = statements(
  `create index entries_since_mark on entries (game_id, channel, seq)`,
  `create index private_entries on entries (game_id, seq) where not audience @> '{table}'`,
  `create index open_scenes on scenes (game_id) where closed_at is null`,
  `create index claims_to_judge on claims (game_id) where status = 'pending' or contested`,
);
