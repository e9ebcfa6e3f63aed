import { headers } from "next/headers";
import { earlyScrollScript } from "@/components/timeline/initial-scroll";

/**
 * Scrolls to the reading position before React loads. Only a full page load has a nonce (from
 * proxy.ts), and only there would the script run.
 */
export async function EarlyScroll() {
  const policy = (await headers()).get("Content-Security-Policy") ?? "";
  const nonce = /'nonce-([\w+/=]+)'/.exec(policy)?.[1];
  return (
    nonce && <script nonce={nonce} dangerouslySetInnerHTML={{ __html: earlyScrollScript() }} />
  );
}
