"use client";

import { useState, type FormEvent, type ReactNode } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { useScene } from "@/components/composer/use-scene";
import { useAim } from "@/components/drafts/use-draft";
import { useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import type { Compose } from "@/components/seat/send-command";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import { Say } from "@/components/ui/say";
import { Why } from "@/components/ui/why";
import type { InputOf } from "@/lib/commands";
import type { Offer } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import { Fields } from "./fields";
import { useStoredValues } from "./use-stored-values";
import { collectAnswers, draftName, isSame, resolveValues } from "./values";

interface OfferFormProps {
  offer: Offer;
  /**
   * `main` is open from the start. `other` is a further answer to the same turn, and shares its
   * narration. `optional` is a small button on the thing that it acts on.
   */
  as: "main" | "other" | "optional";
  /**
   * A draft to use for the narration, in place of the form's own. The narration then comes first.
   */
  postDraft?: string;
  /** The scene that a new move starts in, where there is a choice. */
  sceneId?: string;
  /** The label of the button that opens the form. By default, the offer's action. */
  children?: ReactNode;
}

/** Any move, as a form made from its offer. */
export function OfferForm({ offer: offered, as, postDraft, sceneId, children }: OfferFormProps) {
  const { names, ruleset, seatId, scenes = [] } = useSeat();
  const { send, busy, refusal } = useCommand("makeMove");
  const [chosen, setChosen] = useStoredValues(offered);
  // `undefined` until first opened, so that the button takes the focus only after the form closes.
  const [isOpened, setOpened] = useState<boolean>();
  const [isWarned, setWarned] = useState(false);

  const draft = draftName(offered);
  const post = postDraft ?? `${draft}/post`;
  const [{ voice, isBegun }] = useAim(post);
  const inScenes = offered.scenes === "any" ? undefined : offered.scenes;
  const places = scenes.filter(({ id }) => !inScenes || id in inScenes);
  const castIn = places.filter(({ cast }) => cast.includes(seatId));
  const scene = useScene(post, places, sceneId ?? (castIn[1] ? undefined : castIn[0]?.id));
  const placing = offered.scenes && scene;
  const offer = { ...offered, ...inScenes?.[scene.value ?? ""] };
  const values = resolveValues(offer.fields, chosen, offer.example, names);
  const isOpen = as === "main" || isOpened;
  // An optional move opens its form first, so that a stray tap shows its cost and doesn't make it.
  const opensFirst =
    as === "optional" || offer.fields.length > 0 || Boolean(offer.warning ?? placing?.picker);
  const showsWarning = Boolean(offer.warning) && (isOpened || isWarned);
  const action = <Say phrase={offer.action} names={names} />;
  const cost = offer.cost && <Say phrase={offer.cost} names={names} />;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (offer.warning && !showsWarning) return setWarned(true);
    const compose: Compose<InputOf<"makeMove">> = (take) =>
      placing?.question ?? {
        move: { ...offer.example, ...collectAnswers(offer.fields, values, draft, take) },
        body: offer.narration && take(post),
        voice: isBegun ? voice : undefined,
        sceneId: placing?.value,
      };
    send(compose, () => {
      setChosen({});
      setOpened(false);
      setWarned(false);
    });
  }

  if (!isOpen && opensFirst) {
    return (
      <Button
        small={as === "optional"}
        aria-expanded={false}
        autoFocus={isOpened === false}
        className={as === "other" ? "w-full" : "text-left"}
        onClick={() => setOpened(true)}
      >
        {children ?? action}
      </Button>
    );
  }

  const narration = isOpen && offer.narration && (
    <ProseField
      label={offer.narration}
      draft={post}
      aim={placing && { scene: placing.value }}
      placeholder="You can leave this empty"
    />
  );
  return (
    <form
      onSubmit={submit}
      aria-label={isOpened ? phraseText(offer.action, names) : undefined}
      tabIndex={-1}
      ref={isOpened ? takeFocus : undefined}
      className={`w-full min-w-0 space-y-4 text-left font-sans text-base font-normal outline-none ${isOpened ? "rounded-xl border border-flame/50 bg-raised p-3" : ""}`}
    >
      {isOpened && (
        <p className="font-book font-semibold">
          {action} <Why ruleset={ruleset} rule={offer.rule} />
        </p>
      )}
      {isOpen && placing?.picker}
      {postDraft && narration}
      {offer.presets && (
        <div role="group" aria-label="Presets" className="flex flex-wrap gap-2">
          {offer.presets.map((preset) => (
            <Button
              key={preset.label}
              small
              aria-pressed={Object.entries(preset.values).every(([name, it]) =>
                isSame(it, values[name]),
              )}
              className="aria-pressed:border-flame aria-pressed:bg-amber/15"
              onClick={() => setChosen({ ...chosen, ...preset.values })}
            >
              {preset.label}
            </Button>
          ))}
        </div>
      )}
      <Fields
        fields={offer.fields}
        values={values}
        names={names}
        draft={draft}
        example={offer.example}
        onChange={(name, value) => setChosen({ ...chosen, [name]: value })}
      />
      {!postDraft && narration}
      {showsWarning && offer.warning && (
        <Note>
          <Say phrase={offer.warning} names={names} /> {isWarned && "Press again to confirm."}
        </Note>
      )}
      <Refusal of={refusal} />
      <div className="flex flex-wrap gap-x-2 gap-y-1">
        <Button type="submit" look={isOpen ? "primary" : "plain"} busy={busy} className="grow">
          {action}
        </Button>
        {isOpened && (
          <Button look="quiet" onClick={() => setOpened(false)}>
            Close
          </Button>
        )}
        {cost && <p className="w-full text-center text-sm text-soft">{cost}</p>}
      </div>
    </form>
  );
}

/** The button that opened the form is gone, so the focus would otherwise fall to the page. */
function takeFocus(form: HTMLFormElement | null): void {
  form?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: "nearest" });
}
