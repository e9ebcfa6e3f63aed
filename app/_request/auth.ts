import NextAuth from "next-auth";
import { accountStore, returnPath } from "@/lib/accounts/sign-in";
import { queueSignIn } from "@/lib/accounts/sign-in-mail";
import { logError } from "@/lib/platform/log";
import { liveServices } from "@/lib/platform/services";

const DAY = 86_400;

export const { handlers, signIn, signOut } = NextAuth((request) => {
  const services = liveServices();
  return {
    adapter: accountStore(services, request?.headers.get("Idempotency-Key")),
    secret: services.settings.authSecret,
    // AUTH_URL is required, so no link ever takes its host from a request.
    trustHost: true,
    session: { strategy: "database", maxAge: 90 * DAY },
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
      redirect({ url }) {
        const { origin } = services.settings;
        const to = URL.parse(url, origin);
        return origin + returnPath(to && to.pathname + to.search + to.hash);
      },
      session: ({ session, user }) => ({
        expires: session.expires,
        user: { id: user.id, email: user.email, name: user.name },
      }),
    },
    logger: { error: (error) => logError("sign-in", error) },
  };
});
