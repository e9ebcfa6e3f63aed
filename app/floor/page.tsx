import { currentUser } from "@/app/_request/session";

export const metadata = { title: "The floor", robots: "noindex" };

/** The least that a signed-in page can do. `npm run bench` measures the others against it. */
export default async function FloorPage() {
  const user = await currentUser();
  return (
    <main className="p-4">
      <h1>{user ? "Signed in" : "Signed out"}</h1>
    </main>
  );
}
