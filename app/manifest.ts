import type { MetadataRoute } from "next";

export default function manifest(): MetadataRoute.Manifest {
  const large = { src: "/icon1.png", sizes: "512x512", type: "image/png" };
  return {
    name: "Vigil",
    short_name: "Vigil",
    description: "Play tabletop story games by post.",
    id: "/",
    start_url: "/",
    scope: "/",
    display: "standalone",
    background_color: "#14110d",
    theme_color: "#14110d",
    icons: [
      { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
      large,
      { ...large, purpose: "maskable" },
    ],
  };
}
