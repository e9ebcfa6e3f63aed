import Link from "next/link";
import { Offers, offersOn } from "@/components/offers/offers";
import { buttonClass, ButtonLink } from "@/components/ui/button";
import { Empty, Note } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { versionOf } from "@/lib/engine/version";
import { skinFileName, writeSkinFile } from "@/lib/rulesets/monsterhearts/skins/file/write";
import type { ShelvedSkin } from "@/lib/rulesets/monsterhearts/skins/schema";
import type { HeartsSeatView } from "../common/props";
import { skinsPath } from "../common/skins-path";
import type { TakenName } from "./editor/use-add-skin";
import { ImportSkin, SkinEditor, Unfinished } from "./lazy";
import { WholeSkin } from "./whole-skin";

interface Props {
  sight: HeartsSeatView;
}

/**
 * Doesn't rely on the offer: at the limit of Skins there is none, but a Skin can still be replaced.
 */
function mayAdd({ me, view }: HeartsSeatView): boolean {
  return me.role !== "spectator" && view.phase !== "over";
}

function mayChange(sight: HeartsSeatView, { addedBy }: ShelvedSkin): boolean {
  return mayAdd(sight) && addedBy !== null && (addedBy === sight.me.id || sight.me.role === "gm");
}

function takenNames(sight: HeartsSeatView): TakenName[] {
  return sight.view.skins.map((it) => ({
    name: it.skin.name,
    mayChange: mayChange(sight, it),
    version: versionOf(it.skin),
  }));
}

function Shelved({ sight, shelved }: Props & { shelved: ShelvedSkin }) {
  const { skin } = shelved;
  const write = (how: string) => skinsPath(sight.game.id, { write: `${how}/${skin.name}` });
  return (
    <WholeSkin skin={skin}>
      <div className="flex flex-wrap gap-2">
        {mayChange(sight, shelved) && (
          <ButtonLink small href={write("edit")}>
            Edit
          </ButtonLink>
        )}
        {mayAdd(sight) && (
          <ButtonLink small href={write("copy")}>
            Start from a copy
          </ButtonLink>
        )}
        <a
          download={skinFileName(skin)}
          href={`data:application/json;charset=utf-8,${encodeURIComponent(writeSkinFile(skin))}`}
          className={buttonClass({ small: true })}
        >
          Export
        </a>
      </div>
      <Offers offers={offersOn(sight.offers, `skins:${shelved.id}`)} />
    </WholeSkin>
  );
}

function Shelf({ sight, saved }: Props & { saved: unknown }) {
  const own = sight.view.skins.filter(({ addedBy }) => addedBy !== null).toReversed();
  const shipped = sight.view.skins.filter(({ addedBy }) => addedBy === null);
  const justSaved = own.find(({ skin }) => skin.name === saved);
  const card = (it: ShelvedSkin) => <Shelved key={it.id} sight={sight} shelved={it} />;
  return (
    <>
      {justSaved && (
        <Note>
          <p role="status">
            {justSaved.skin.name} is saved. Anyone making a character{" "}
            <Link href={`/games/${sight.game.id}`} prefetch={false} className="link">
              at the table
            </Link>{" "}
            can pick it.
          </p>
        </Note>
      )}
      {mayAdd(sight) && (
        <div className="flex flex-wrap gap-2">
          <ButtonLink look="primary" href={skinsPath(sight.game.id, { write: "new" })}>
            Write a Skin
          </ButtonLink>
          <ImportSkin taken={takenNames(sight)} />
        </div>
      )}
      <Unfinished />
      <Section title="This table’s own">
        {own.map(card)}
        {own.length === 0 && (
          <Empty>
            None yet. Players can type in a Skin that they own, or change a copy of one below.
          </Empty>
        )}
      </Section>
      <Section title="Vigil’s">{shipped.map(card)}</Section>
    </>
  );
}

function Writing({ sight, work }: Props & { work: string }) {
  const [, how, name] = /^(edit|copy)\/(.+)$/.exec(work) ?? [];
  const from = sight.view.skins.find(({ skin }) => skin.name === name)?.skin;
  return (
    <>
      <p className="text-lg text-soft">
        Work down the sheet. What you type is kept as you go, and nobody sees it until you save.
      </p>
      <SkinEditor
        key={work}
        work={work}
        from={from && how === "copy" ? { ...from, name: `${from.name} (copy)` } : from}
        taken={takenNames(sight)}
      />
      <ButtonLink href={skinsPath(sight.game.id)} className="w-full">
        Back to the Skins
      </ButtonLink>
    </>
  );
}

/** The table's Skins, or the editor. */
export function Skins({
  sight,
  query: { write, saved },
}: Props & { query: Record<string, unknown> }) {
  if (typeof write === "string") return <Writing sight={sight} work={write.slice(0, 200)} />;
  return <Shelf sight={sight} saved={saved} />;
}
