import NextAuth from "next-auth";
import { sessionCookie } from "@/lib/accounts/session";
import { accountStore, callbackPath } from "@/lib/accounts/sign-in";
import { queueSignIn } from "@/lib/accounts/sign-in-mail";
import { SESSION_MS } from "@/lib/accounts/start-session";
import { logError } from "@/lib/platform/log";
import { liveServices } from "@/lib/platform/services";
import { deviceName } from "./browser";

const DAY = 86_400;

export const { handlers, signIn, signOut } = NextAuth((request) => {
  const services = liveServices();
  return {
    adapter: accountStore(services, {
      device: request && deviceName(request.headers),
      retryKey: request?.headers.get("Idempotency-Key"),
      formerToken: request?.cookies.get(sessionCookie(services.settings.origin))?.value,
    }),
    secret: services.settings.authSecret,
    // AUTH_URL is required, so no link ever takes its host from a request.
    trustHost: true,
    session: { strategy: "database", maxAge: SESSION_MS / 1000 },
    pages: { signIn: "/sign-in", verifyRequest: "/sign-in/sent", error: "/sign-in" },
    providers: [
      {
        id: "email",
        type: "email",
        name: "Mail",
        maxAge: DAY,
        sendVerificationRequest: ({ identifier, url }) => queueSignIn(services, identifier, url),
      },
    ],
    callbacks: {
      // Next rewrites 127.0.0.1 as localhost, where the browser has no session cookie.
      redirect: ({ url }) => services.settings.origin + callbackPath(url),
      session: ({ session, user }) => ({
        expires: session.expires,
        user: { id: user.id, email: user.email, name: user.name },
      }),
    },
    logger: { error: (error) => logError("sign-in", error) },
  };
});
