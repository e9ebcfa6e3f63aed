import type { Refused, Result } from "@/lib/platform/result";
import { unavailable } from "@/lib/platform/unavailable";

/** A route handler that answers 503 while the database is away, or the game is too new for it. */
export function or503<Rest extends unknown[], Asked extends Request = Request>(
  handler: (request: Asked, ...rest: Rest) => Promise<Response>,
): typeof handler {
  return (request, ...rest) =>
    handler(request, ...rest).catch((error: unknown) => answer503(request, unavailable(error)));
}

/** Someone who followed a link gets the sentence alone. Pages read a refusal, and scripts `error`. */
export function answer503(request: Request, refusal: Refused): Response {
  const { code, message } = refusal;
  const init = { status: 503, headers: { "Retry-After": "10", "Cache-Control": "no-store" } };
  return request.headers.get("accept")?.includes("text/html")
    ? new Response(message, init)
    : Response.json({ ...refusal, error: { code, message } }, init);
}

/** A server action that answers an outage in its form, which a thrown error would take off the page. */
export function catchOutage<Given extends unknown[], Answer>(
  action: (...given: Given) => Promise<Answer>,
  answer: (refusal: Refused, ...given: Given) => NoInfer<Answer>,
): typeof action {
  return (...given) =>
    action(...given).catch((error: unknown) => answer(unavailable(error), ...given));
}

/** The same, for an action that returns a `Result`. */
export function orRefusal<Given extends unknown[], Value>(
  action: (...given: Given) => Promise<Result<Value>>,
): typeof action {
  return (...given) => action(...given).catch(unavailable);
}
