import { or503 } from "@/app/_request/unavailable";
import { asksForMechanics } from "@/components/book/paths";
import { downloadBook } from "@/lib/book/export/download";
import { liveServices } from "@/lib/platform/services";
import { sampleEdition } from "../sample";

export const GET = or503(
  async (request: Request, { params }: RouteContext<"/sample/[file]">): Promise<Response> => {
    const { file } = await params;
    return downloadBook(liveServices(), await sampleEdition(asksForMechanics(request)), file);
  },
);
