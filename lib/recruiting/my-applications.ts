import type { Db } from "@/db/connection";
import { recruitingPath } from "./links";
import { visitLink } from "./notice";

/** Each one loads its game, so only the newest are listed. */
const LISTED = 5;

export interface MyApplication {
  title: string;
  path: string;
}

/** The games from which a person still awaits an answer, newest first. */
export async function readMyApplications(db: Db, userId: string): Promise<MyApplication[]> {
  const links = await db
    .selectFrom("applications")
    .innerJoin("recruitingLinks", "recruitingLinks.id", "applications.linkId")
    .select("token")
    .where("userId", "=", userId)
    .where("status", "=", "waiting")
    .orderBy("applications.createdAt", "desc")
    .limit(LISTED)
    .execute();
  const mine: MyApplication[] = [];
  for (const link of links) {
    const visit = await visitLink(db, link.token, userId);
    if (visit.ok && visit.value.is === "waiting")
      mine.push({ title: visit.value.notice.pitch.title, path: recruitingPath(link) });
  }
  return mine;
}
