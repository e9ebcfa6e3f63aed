import { or503 } from "@/app/_request/unavailable";
import { asksForMechanics } from "@/components/book/paths";
import { downloadForVisitor } from "@/lib/book/export/for-visitor";
import { liveServices } from "@/lib/platform/services";
import { requireEdition } from "../edition";

export const GET = or503(
  async (request: Request, { params }: RouteContext<"/read/[token]/[file]">): Promise<Response> => {
    const { token, file } = await params;
    const edition = { ...(await requireEdition(token)), showsMechanics: asksForMechanics(request) };
    return downloadForVisitor(liveServices(), edition, file, request.headers);
  },
);
