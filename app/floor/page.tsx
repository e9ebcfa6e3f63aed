import { currentUser } from "@/app/_request/session";

export const metadata = { title: "The floor", robots: "noindex" };

/** The cheapest possible signed-in page. `npm run bench` uses it as the baseline for the others. */
export default async function FloorPage() {
  const user = await currentUser();
  return (
    <main className="p-4">
      <h1>{user ? "Signed in" : "Signed out"}</h1>
    </main>
  );
}
