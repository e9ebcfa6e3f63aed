import { or503 } from "@/app/_request/unavailable";
import { asksForMechanics } from "@/components/book/paths";
import { tableEdition } from "@/lib/book/edition";
import { downloadBook } from "@/lib/book/export/download";
import { requireSeat } from "../../seat";

export const GET = or503(
  async (
    request: Request,
    { params }: RouteContext<"/games/[id]/story/[file]">,
  ): Promise<Response> => {
    const { id, file } = await params;
    const { services, table } = await requireSeat(id);
    return downloadBook(
      services,
      tableEdition(services.db, table, asksForMechanics(request)),
      file,
    );
  },
);
