// For the commands that run Next without the launcher.
process.env.NEXT_TELEMETRY_DISABLED = "1";

const securityHeaders = [
  { key: "X-Content-Type-Options", value: "nosniff" },
  { key: "X-Frame-Options", value: "DENY" },
  // Sign-in and invitation links carry tokens, which must not follow a reader to another site.
  { key: "Referrer-Policy", value: "same-origin" },
  { key: "Permissions-Policy", value: "camera=(), microphone=(), geolocation=()" },
  {
    key: "Content-Security-Policy",
    value: "base-uri 'self'; object-src 'none'; frame-ancestors 'none'",
  },
];

/** @type {import("next").NextConfig} */
const config = {
  distDir: process.env.VIGIL_BUILD_DIR || ".next",
  agentRules: false,
  // Only `next dev` acts on this, and a build would print it with a mark that reads as an error.
  experimental: process.env.NODE_ENV === "development" ? { agentUpgrade: false } : {},
  poweredByHeader: false,
  images: { unoptimized: true },
  // PGlite finds its WebAssembly beside its own files. The others share one connection between
  // all of Next's bundles, so there must be one copy of each.
  serverExternalPackages: ["@electric-sql/pglite", "@vercel/postgres", "kysely", "pg"],
  typescript: {
    // `npm run typecheck` does this, so the first `npm start` need not wait for it.
    ignoreBuildErrors: true,
    // Next writes the build folder's name into tsconfig.json, but not into a file that extends it.
    tsconfigPath: process.env.VIGIL_BUILD_DIR ? "scripts/tsconfig.side-build.json" : undefined,
  },
  headers: () => Promise.resolve([{ source: "/:path*", headers: securityHeaders }]),
};

export default config;
