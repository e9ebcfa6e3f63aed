import { publicReader } from "@/lib/game/audience";
import { readPicture, type Picture } from "@/lib/timeline/pictures/read";
import { pictureAddress, type Edition } from "./edition";

/** A picture that the whole table may see, unless this edition withholds it. */
export async function printPicture(edition: Edition, id: string): Promise<Picture | null> {
  if (pictureAddress(edition, id) === null) return null;
  return readPicture(edition.db, publicReader(edition.table.game.id), id);
}
