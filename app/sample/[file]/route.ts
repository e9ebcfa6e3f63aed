import { or503 } from "@/app/_request/unavailable";
import { asksForMechanics } from "@/components/book/paths";
import { downloadForVisitor } from "@/lib/book/export/for-visitor";
import { liveServices } from "@/lib/platform/services";
import { sampleEdition } from "../sample";

export const GET = or503(
  async (request: Request, { params }: RouteContext<"/sample/[file]">): Promise<Response> => {
    const { file } = await params;
    return downloadForVisitor(
      liveServices(),
      await sampleEdition(asksForMechanics(request)),
      file,
      request.headers,
    );
  },
);
