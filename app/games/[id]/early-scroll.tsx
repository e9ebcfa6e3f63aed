import { headers } from "next/headers";
import { earlyScrollScript } from "@/components/timeline/initial-scroll";

/** Only a whole page has a nonce, from proxy.ts, and only there would a script be run. */
export async function EarlyScroll() {
  const policy = (await headers()).get("Content-Security-Policy") ?? "";
  const nonce = /'nonce-([\w+/=]+)'/.exec(policy)?.[1];
  return (
    nonce && <script nonce={nonce} dangerouslySetInnerHTML={{ __html: earlyScrollScript() }} />
  );
}
