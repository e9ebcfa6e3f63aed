import { notFound, redirect } from "next/navigation";
import { requireUser } from "@/app/_request/session";
import { entryPath, postPath } from "@/components/seat/paths";
import { readSource } from "@/lib/timeline/source";
import { requireSeat } from "../../seat";

/** A post's permanent link. Unlike the address that it leads to, it survives signing in. */
export default async function PostPage({ params }: PageProps<"/games/[id]/posts/[entry]">) {
  const { id, entry } = await params;
  await requireUser(postPath(encodeURIComponent(id), encodeURIComponent(entry)));
  const { services, reader } = await requireSeat(id);
  const post = (await readSource(services.db, reader, entry)) ?? notFound();
  redirect(entryPath(id, { id: post.entryId, channel: post.channel }));
}
