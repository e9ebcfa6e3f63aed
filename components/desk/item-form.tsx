"use client";

import { useState, type FormEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { DraftQuestions } from "@/components/drafts/draft-questions";
import { aimOf, useDraft, useFromDrafts } from "@/components/drafts/use-draft";
import { Fields } from "@/components/offers/fields";
import { collectAnswers, resolveValues, type Values } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { keyOf } from "@/components/seat/draft-store/keys";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import type { Content } from "@/lib/desk/item";
import { MAX_LABEL } from "@/lib/engine/sizes";
import { versionOf } from "@/lib/engine/version";
import type { KindForm } from "./kinds";

const TEXTS = ["title", "body", "notes"] as const;

interface ItemFormProps {
  kind: string;
  form: KindForm;
  /** The item to change. Without one, the form makes a new item. */
  saved?: { itemId: string; content: Content };
}

/** Writes something for the desk. Its words are drafts until they are saved. */
export function ItemForm(props: ItemFormProps) {
  const [saves, setSaves] = useState(0);
  // A box that has been typed in no longer shows the saved text, so each save starts afresh.
  const key = `${saves}:${versionOf(props.saved?.content)}`;
  return (
    <>
      <Editor key={key} {...props} onSaved={() => setSaves(saves + 1)} />
      <p role="status" className="text-sm text-soft empty:sr-only">
        {saves > 0 && "Saved."}
      </p>
    </>
  );
}

function Editor({ kind, form, saved, onSaved }: ItemFormProps & { onSaved(): void }) {
  const { names, seatId } = useSeat();
  const [adding, editing] = [useCommand("prepare"), useCommand("editPrepared")];
  const { busy, refusal } = saved ? editing : adding;
  const draft = `desk/${saved?.itemId ?? kind}`;
  const aim = saved && { was: versionOf(saved.content) };
  const begunFrom = useFromDrafts((drafts) => {
    const aims = TEXTS.map((text) => aimOf(drafts, keyOf(seatId, `${draft}/${text}`)));
    return aims.find(({ isBegun, was }) => isBegun && was !== aim?.was)?.was ?? null;
  }, null);
  const [title, setTitle] = useDraft(`${draft}/title`, aim);
  const [isTitleTouched, setTitleTouched] = useState(false);
  const [chosen, setChosen] = useState<Values>({});
  const values = resolveValues(form.fields, chosen, saved?.content.terms ?? form.example);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    // A box shows either its draft or the saved text, so the words are read from the form.
    const shown = new FormData(event.currentTarget);
    function written(take: (name: string) => string): Content {
      const text = (name: (typeof TEXTS)[number]): string =>
        take(`${draft}/${name}`) || String(shown.get(name)).replaceAll("\r\n", "\n");
      const terms = collectAnswers(form.fields, values, draft, take);
      return { title: text("title"), body: text("body"), notes: text("notes"), terms };
    }
    if (!saved) return adding.send((take) => ({ items: [{ kind, ...written(take) }] }), onSaved);
    const was = refusal?.newer?.version ?? begunFrom ?? aim?.was;
    editing.send((take) => ({ itemId: saved.itemId, was, ...written(take) }), onSaved);
  }

  return (
    <form
      onSubmit={submit}
      aria-label={saved ? `Change ${saved.content.title}` : form.add}
      className="space-y-4"
    >
      <TextField
        {...form.title}
        name="title"
        required
        maxLength={MAX_LABEL}
        dir="auto"
        value={title || (isTitleTouched ? "" : (saved?.content.title ?? ""))}
        onChange={({ target }) => {
          setTitleTouched(true);
          setTitle(target.value);
        }}
      />
      <DraftQuestions name={`${draft}/title`} />
      <ProseField
        {...form.body}
        name="body"
        draft={`${draft}/body`}
        aim={aim}
        initial={saved?.content.body}
      />
      <Fields
        fields={form.fields}
        values={values}
        names={names}
        draft={draft}
        onChange={(name, value) => setChosen({ ...chosen, [name]: value })}
      />
      <ProseField
        label="Private notes"
        hint="The players never see these."
        isPrivate
        name="notes"
        draft={`${draft}/notes`}
        aim={aim}
        initial={saved?.content.notes}
      />
      <Refusal of={refusal} />
      <Button type="submit" look={saved ? "plain" : "primary"} busy={busy} className="w-full">
        {saved ? "Save the changes" : "Put it on the desk"}
      </Button>
    </form>
  );
}
