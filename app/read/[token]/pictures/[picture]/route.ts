import { notFound } from "next/navigation";
import { or503 } from "@/app/_request/unavailable";
import { printPicture } from "@/lib/book/pictures";
import { requireEdition } from "../../edition";

/** Never cached: its writer may stop sharing it at any moment. */
export const GET = or503(
  async (
    _request: Request,
    { params }: RouteContext<"/read/[token]/pictures/[picture]">,
  ): Promise<Response> => {
    const { token, picture: id } = await params;
    const picture = (await printPicture(await requireEdition(token), id)) ?? notFound();
    return new Response(new Uint8Array(picture.bytes), {
      headers: {
        "Content-Type": picture.mediaType,
        "Cache-Control": "private, no-store",
        "X-Robots-Tag": "noindex",
      },
    });
  },
);
