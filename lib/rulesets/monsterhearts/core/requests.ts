import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Request, State } from "./state";

export type RequestOf<Kind extends Request["kind"]> = Extract<Request, { kind: Kind }>;

/** Any chapter may record these. The `requests` chapter evolves and describes them. */
export type RequestEvent =
  { type: "request-opened"; request: Request } | { type: "request-closed"; id: string };

/** The move that closes a request without doing what it asks. Several chapters offer it. */
export interface PutOff {
  type: "put-off";
  turn: string;
}

/** The open request of a kind about a character. */
export function findRequest<Kind extends Request["kind"]>(
  state: State,
  kind: Kind,
  character: CharacterId,
): RequestOf<Kind> | undefined {
  return state.requests.find(
    (it): it is RequestOf<Kind> =>
      it.kind === kind && "character" in it && it.character === character,
  );
}

/** The scene in which a request arose, while that is open. */
export function sceneAskedIn(state: State, request: Request | undefined): string | undefined {
  return state.scenes.find(({ id }) => id === request?.scene)?.id;
}

export function requestAt(state: State, seat: SeatId, kind: Request["kind"]): Request | undefined {
  return state.requests.find((request) => request.seat === seat && request.kind === kind);
}

export function concerns(request: Request, id: CharacterId): boolean {
  return (
    ("character" in request && request.character === id) ||
    ("from" in request && request.from === id) ||
    ("blow" in request && (request.blow.from === id || request.blow.on === id))
  );
}
