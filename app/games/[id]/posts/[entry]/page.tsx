import { notFound, redirect } from "next/navigation";
import { currentUserOrGuest, requireUser } from "@/app/_request/session";
import { entryPath, postPath } from "@/components/seat/paths";
import { readSource } from "@/lib/timeline/source";
import { requireSeat } from "../../seat";

/**
 * A post's permalink. It survives a redirect through sign-in, which the URL that it leads to does
 * not.
 */
export default async function PostPage({ params }: PageProps<"/games/[id]/posts/[entry]">) {
  const { id, entry } = await params;
  if (!(await currentUserOrGuest()))
    await requireUser(postPath(encodeURIComponent(id), encodeURIComponent(entry)));
  const { services, reader } = await requireSeat(id);
  const post = (await readSource(services.db, reader, entry)) ?? notFound();
  redirect(entryPath(id, { id: post.entryId, channel: post.channel }));
}
