import { useState, type FormEvent } from "react";
import { flushSync } from "react-dom";
import { Discard } from "@/components/drafts/discard";
import { useDraft } from "@/components/drafts/use-draft";
import { PERSONAL_PREFIX } from "@/components/seat/draft-store/keys";
import { Refusal } from "@/components/seat/refusal";
import { Button } from "@/components/ui/button";
import { Empty, Note } from "@/components/ui/notice";
import { count } from "@/lib/engine/phrase";
import { versionOf } from "@/lib/engine/version";
import { checkSkin, type Fault } from "@/lib/rulesets/monsterhearts/skins/check";
import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { WholeSkin } from "../whole-skin";
import { part, type Binding } from "./binding";
import { GroupProblem, TextArea, TextInput } from "./controls";
import { draftOf, SKIN_DRAFT, versionsIn } from "./drafts";
import { BLANK_SKIN, formOf, skinOf, type SkinForm } from "./form";
import {
  AdvancesPart,
  BackstoryPart,
  DarkestSelfPart,
  MovesPart,
  SexMovePart,
  StatsPart,
} from "./parts";
import { findByName, useAddSkin, type TakenName } from "./use-add-skin";

interface EditorProps {
  /** The `write` parameter of `skinsPath`, which names the draft. */
  work: string;
  from?: Skin;
  taken: TakenName[];
}

const NAME_TAKEN: Fault = { path: ["name"], message: "is another Skin's name: give yours its own" };

export function SkinEditor({ work, from, taken }: EditorProps) {
  const name = PERSONAL_PREFIX + SKIN_DRAFT + work;
  const [draft, setDraft] = useDraft(name);
  const { add, busy, refusal } = useAddSkin(taken);
  const [openMove, setOpenMove] = useState(from ? null : 0);
  const [stage, setStage] = useState<"writing" | "mending" | "saved">("writing");

  const [form = from ? { ...formOf(from), was: versionOf(from) } : BLANK_SKIN, ...others] =
    versionsIn(draft);
  const checked = checkSkin(skinOf(form));
  const same = findByName(taken, form.name);
  const faults = [
    ...(same?.mayChange === false ? [NAME_TAKEN] : []),
    ...(checked.ok ? [] : checked.faults),
  ];
  const binding: Binding<SkinForm> = {
    value: form,
    set: (value) => setDraft(draftOf([value, ...others])),
    // Faults are shown only after a failed save, so that a blank form isn't covered in errors.
    faults: stage === "mending" ? faults : [],
  };

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (checked.ok && faults.length === 0) {
      return add(checked.skin, () => {
        setStage("saved");
        setDraft(draftOf(others));
      });
    }
    const faultyMove = faults.find(({ path }) => path[0] === "moves")?.path[1];
    flushSync(() => {
      setStage("mending");
      if (typeof faultyMove === "number") setOpenMove(faultyMove);
    });
    event.currentTarget.querySelector<HTMLElement>("[aria-invalid], [data-problem]")?.focus();
  }

  if (stage === "saved") return <Empty>Saved.</Empty>;
  const isEdit = from !== undefined && work.startsWith("edit/");
  const newer = isEdit && same && form.was !== undefined && form.was !== versionOf(from) && from;
  return (
    <form onSubmit={submit} noValidate aria-label="The Skin" className="space-y-6">
      {others.length > 0 && (
        <Note>
          <p>You have another unsaved version of this Skin, from another device or a file.</p>
          <div className="mt-2 flex flex-wrap gap-2">
            <Button small onClick={() => setDraft(draftOf([...others, form]))}>
              Show the other
            </Button>
            <Discard onDiscard={() => setDraft(draftOf([form]))}>Keep only this one</Discard>
          </div>
        </Note>
      )}
      <TextInput binding={part(binding, "name")} label="The Skin’s name" />
      <TextArea
        binding={part(binding, "pitch")}
        label="What it is"
        hint="A line or two for someone choosing a Skin. You can leave it empty."
      />
      <StatsPart binding={binding} />
      <MovesPart binding={binding} open={openMove} onOpen={setOpenMove} />
      <SexMovePart binding={binding} />
      <DarkestSelfPart binding={binding} />
      <BackstoryPart binding={binding} />
      <AdvancesPart binding={binding} />
      <div className="space-y-3 border-t border-line pt-5">
        {newer && (
          <>
            <Note>{newer.name} has been changed since you began. This is how it stands now.</Note>
            <WholeSkin skin={newer}>{null}</WholeSkin>
          </>
        )}
        {same?.mayChange && !newer && <Note>Saving replaces this table’s {same.name}.</Note>}
        {isEdit && !same && (
          <Note>Under a new name it is added beside {from.name}, which stays.</Note>
        )}
        <GroupProblem binding={binding} />
        {binding.faults.length > 0 && (
          <p className="text-alarm">
            {count(binding.faults.length, "thing")} to mend before it can be saved.
          </p>
        )}
        <Refusal of={refusal} />
        <Button type="submit" look="primary" busy={busy} className="w-full">
          {newer ? "Replace it with mine" : "Save the Skin"}
        </Button>
        {draft && <Discard onDiscard={() => setDraft("")}>Throw away my changes</Discard>}
      </div>
    </form>
  );
}
