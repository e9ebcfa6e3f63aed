import { currentUserOrGuest, SIGNED_OUT } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { isGuest } from "@/lib/platform/guest";
import { refuse, type RefusalCode } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";
import { addPicture } from "@/lib/timeline/pictures/add";
import { callerOf } from "../seat";

const NOT_FOR_GUESTS = refuse(
  "forbidden",
  "Pictures need an account. In a game of your own, you can add them.",
);

const STATUS: Partial<Record<RefusalCode, number>> = {
  "signed-out": 401,
  "not-found": 404,
  "too-large": 413,
  "rate-limited": 429,
};

// A route, because a server action's body is limited to 1 MB. The request's body is the file
// itself.
export const POST = or503(async (request, { params }: RouteContext<"/games/[id]/pictures">) => {
  const user = await currentUserOrGuest();
  if (user && isGuest(user)) return Response.json(NOT_FOR_GUESTS, { status: 403 });
  const caller = await callerOf(request, (await params).id);
  const use = new URL(request.url).searchParams.get("use") === "portrait" ? "portrait" : "post";
  const added = caller ? await addPicture(liveServices(), caller, request.body, use) : SIGNED_OUT;
  return Response.json(added, { status: added.ok ? 201 : (STATUS[added.code] ?? 400) });
});
