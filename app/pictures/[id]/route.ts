import { currentUser } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { readPictureAs } from "@/lib/timeline/pictures/read";

export const GET = or503(
  async (_request: Request, { params }: RouteContext<"/pictures/[id]">): Promise<Response> => {
    const user = await currentUser();
    const picture = user && (await readPictureAs(database(), user.id, (await params).id));
    if (!picture) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(picture.bytes), {
      // Only the reader's own browser may cache the picture, and only while they stay signed in.
      headers: {
        "Content-Type": picture.mediaType,
        "Cache-Control": "private, max-age=86400",
        Vary: "Cookie",
      },
    });
  },
);
