import { sendMailAfterwards } from "@/app/_request/session";
import { liveServices } from "@/lib/platform/services";
import { serve } from "./serve";

export const dynamic = "force-dynamic";

/** One handler for every path and method, so that a wrong one gets an error in the API's shape. */
async function handle(request: Request): Promise<Response> {
  const response = await serve(liveServices(), request);
  if (request.method === "POST" && response.ok) sendMailAfterwards();
  return response;
}

export {
  handle as DELETE,
  handle as GET,
  handle as HEAD,
  handle as OPTIONS,
  handle as PATCH,
  handle as POST,
  handle as PUT,
};
