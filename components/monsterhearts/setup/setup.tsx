import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { Panel } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import { PageLink } from "../common/page-link";
import type { HeartsProps } from "../common/props";
import { isChoosing, SHELF_ID, SkinShelf } from "./skin-shelf";

export function Setup(props: HeartsProps) {
  const { sight } = props;
  return (
    <>
      <Panel title="Before you begin">
        <p className="font-book">
          This is a melodrama about monsters who pass as people. <b>Every character is an adult</b>,
          and <b>intimate scenes fade to black</b>. Nothing intimate happens to your character
          unless you agree to it yourself.
        </p>
        <p className="text-soft">
          Add your lines and veils below before play starts. Nobody sees who wrote them.
        </p>
      </Panel>
      {isChoosing(sight) && (
        <section aria-labelledby={SHELF_ID} className="space-y-3">
          <h2
            id={SHELF_ID}
            tabIndex={-1}
            className="text-center font-book text-3xl font-semibold outline-none"
          >
            What are you, underneath?
          </h2>
          <p className="text-center text-balance text-soft">
            A Skin is the kind of monster that you are. Pick the one whose trouble you want.
          </p>
          <SkinShelf sight={sight} />
        </section>
      )}
      <Backstories {...props} />
      {!isChoosing(sight) && (
        <p className="flex flex-wrap gap-2">
          <PageLink sight={sight} page="skins">
            Read the Skins, or add your own
          </PageLink>
          <PageLink sight={sight} page="town">
            The town and the class
          </PageLink>
        </p>
      )}
    </>
  );
}

function Backstories({ sight, histories, passages }: HeartsProps) {
  const { sheets } = sight.view;
  return (
    <Section title="The cast">
      {sheets.length === 0 && (
        <p className="text-soft">Each character appears here once their player has made them.</p>
      )}
      {sheets.map(({ id, seat, skinName, backstory, isAlone }) => (
        <Panel key={id}>
          <CharacterName seatView={sight} id={id}>
            {skinName} · {sight.names.seats[seat]}
          </CharacterName>
          {histories[id] && <Prose html={histories[id]} className="text-base italic" />}
          {backstory && passages[backstory] && (
            <Prose html={passages[backstory]} className="text-base" />
          )}
          {id === sight.view.me && isAlone && (
            <p className="text-sm text-soft">Your backstory waits for someone else to arrive.</p>
          )}
          {id === sight.view.me && !isAlone && (
            <MovesOn seatView={sight} subjects={["sheet:backstory"]} />
          )}
        </Panel>
      ))}
    </Section>
  );
}
