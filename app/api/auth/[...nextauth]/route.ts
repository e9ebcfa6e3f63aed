import { handlers } from "@/app/auth";

// No POST: sign-in mail is sent by our own action alone, which holds the rate limits.
export const { GET } = handlers;
