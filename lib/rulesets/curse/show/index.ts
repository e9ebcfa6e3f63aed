import type { SeatId } from "@/lib/engine/seats";
import { noticeIsDue, thresholdValue } from "../between-points/notice";
import { hasCardInPlay } from "../cards/piles";
import { ATTRIBUTES, isCard, isJoker, pieceOf, sorted } from "../core/cards";
import { BANK_SIZE, MAX_SCOPES } from "../core/limits";
import { challengeIdOf, findSeated, isPlaying, livingNpcs, pileSize } from "../core/lookup";
import { QUESTIONS, type CurseState, type Player, type Playing } from "../core/state";
import { whyNotReady } from "../removal/open";
import { ASKS, HELP } from "../setup/questions";
import type { CharacterView, CurseView, PlayerView, SecretsView } from "../view";
import { aftermathView } from "./aftermath";
import { challengeView, resultViews } from "./challenge";
import { farewellView } from "./farewell";
import { capView, suitView } from "./parts";
import { removalView } from "./removal";

function characterView(state: CurseState, { seat, character }: Playing): CharacterView {
  const { id, opener, ratings, piles, bank, scopes, caps, inBetween, consent } = character;
  return {
    id,
    opener,
    piles: ATTRIBUTES.map((attribute) => {
      const { active } = piles[attribute];
      const size = pileSize(piles[attribute]);
      return {
        ...suitView(attribute),
        rating: ratings[attribute],
        active: active && pieceOf(active),
        size,
        exhausted: size === 0 && state.threshold !== null && !hasCardInPlay(state, seat, attribute),
      };
    }),
    bank: bank.map(pieceOf),
    scopes,
    caps: caps.map(capView),
    inBetween,
    challenge: challengeIdOf(state, seat),
    leaving: consent !== null,
  };
}

function playerView(state: CurseState, player: Player): PlayerView {
  const { seat, retired, quiet, memory, wick, choice, jokers } = player;
  return {
    seat,
    retired,
    quiet,
    character: isPlaying(player) ? characterView(state, player) : null,
    memory,
    wick: { filled: wick, of: state.options.wick },
    choice,
    jokers: jokers.map(() => pieceOf("red-joker")),
    ...(player.farewell && { farewell: farewellView(player.farewell) }),
    readiness: {
      banked: Math.min(player.character?.bank.length ?? 0, BANK_SIZE),
      needed: BANK_SIZE,
      ready: isPlaying(player) && !whyNotReady(state, player),
    },
  };
}

function secretsView(state: CurseState): SecretsView {
  const { threshold, notice } = state;
  return {
    threshold: threshold && { piece: pieceOf(threshold), value: thresholdValue(threshold) },
    notice: notice && (noticeIsDue(state) ? "due" : "waiting"),
  };
}

function viewer(state: CurseState, seat: SeatId | null): CurseView["me"] {
  if (seat === state.gm) return { role: "gm", seat };
  const player = findSeated(state, seat);
  return player ? { role: "player", seat: player.seat } : { role: "spectator", seat: null };
}

export function view(state: CurseState, seat: SeatId | null): CurseView {
  const { phase, ending, session, options, gm, pool, strain, gateways, jokers, gmDeck, removal } =
    state;
  const me = viewer(state, seat);
  const isGm = me.role === "gm";
  return {
    me,
    phase,
    ending,
    session,
    options,
    limits: { bank: BANK_SIZE, scopes: MAX_SCOPES },
    gm,
    players: state.players
      .filter((one) => !one.retired || one.character)
      .map((one) => playerView(state, one)),
    npcs: livingNpcs(state),
    fallen: state.cast.filter(({ fate }) => fate !== "present"),
    questions: QUESTIONS.map((key) => {
      const { proposals, answer } = state.questions[key];
      return { key, asks: ASKS[key], hint: HELP[key].hint, proposals, answer };
    }),
    pool,
    strain,
    gateways,
    jokers: {
      table: jokers.table.map(() => pieceOf("red-joker")),
      gm: jokers.gm.map(() => pieceOf("black-joker")),
    },
    decks: ATTRIBUTES.map((attribute) => ({
      ...suitView(attribute),
      size: state.decks[attribute].unseen.length,
      discards: sorted(state.decks[attribute].discards).map(pieceOf),
    })),
    gmDiscards: [...sorted(gmDeck.discards.filter(isCard)), ...gmDeck.discards.filter(isJoker)].map(
      pieceOf,
    ),
    challenges: state.challenges.map((challenge) => challengeView(state, challenge, isGm)),
    results: resultViews(state),
    removal: removal && removalView(state, removal, me),
    aftermath: aftermathView(state),
    secrets: isGm ? secretsView(state) : null,
  };
}
