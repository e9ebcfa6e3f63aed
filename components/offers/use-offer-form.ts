import { useState, type FormEvent, type ReactNode } from "react";
import { useScene } from "@/components/composer/use-scene";
import { useAim } from "@/components/drafts/use-draft";
import { useSeat } from "@/components/seat/context";
import type { Compose } from "@/components/seat/send-command";
import { useCommand } from "@/components/seat/use-command";
import type { InputOf } from "@/lib/commands";
import type { Offer } from "@/lib/engine/offer";
import type { Refused } from "@/lib/platform/result";
import { useStoredValues } from "./use-stored-values";
import { collectAnswers, draftName, resolveValues, type Values } from "./values";

export interface OfferFormOptions {
  /** A draft to use for the words, in place of the form's own. */
  postDraft?: string;
  /** The scene that a new move starts in, where there is a choice. */
  sceneId?: string;
  /** Whether the offer's warning shows from the start. If not, the first press shows it. */
  isWarned?: boolean;
  onDone?(): void;
}

export interface OfferFormState {
  /** The offer as it is in the chosen scene. */
  offer: Offer;
  /** Each field's value: what was chosen, or else what the offer suggests. */
  values: Values;
  /** Changes these fields, and leaves the rest. */
  choose(values: Values): void;
  submit(event: FormEvent): void;
  busy: boolean;
  /** It goes once another answer is chosen. */
  refusal: Refused | null;
  /** Whether a press has shown the warning, and the next one confirms. */
  isConfirming: boolean;
  showsWarning: boolean;
  /** The prefix of the prose fields' draft names, and the name of the words' draft. */
  draft: string;
  post: string;
  /** Set if the move can be made in a scene of the seat's choice. */
  scene?: { value?: string; picker: ReactNode };
}

/** The state of a form for one offer. Generic and purpose-built controls both send through this. */
export function useOfferForm(offered: Offer, options: OfferFormOptions = {}): OfferFormState {
  const { names, seatId, scenes = [] } = useSeat();
  const { send, busy, refusal } = useCommand("makeMove");
  const [chosen, setChosen] = useStoredValues(offered);
  const [isConfirming, setConfirming] = useState(false);
  const [sent, setSent] = useState<string>();

  const draft = draftName(offered);
  const post = options.postDraft ?? `${draft}/post`;
  const [{ voice, isBegun }] = useAim(post);
  const inScenes = offered.scenes === "any" ? undefined : offered.scenes;
  const places = scenes.filter(({ id }) => !inScenes || id in inScenes);
  const castIn = places.filter(({ cast }) => cast.includes(seatId));
  const placing = useScene(
    post,
    places,
    options.sceneId ?? (castIn[1] ? undefined : castIn[0]?.id),
  );
  const scene = offered.scenes && placing;
  const offer = { ...offered, ...inScenes?.[scene?.value ?? ""] };
  const start = offer.suggested ?? offer.example;
  const values = resolveValues(offer.fields, chosen, start, names);
  const showsWarning = Boolean(offer.warning && (options.isWarned || isConfirming));

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (offer.warning && !showsWarning) return setConfirming(true);
    const compose: Compose<InputOf<"makeMove">> = (take) =>
      scene?.question ?? {
        move: { ...start, ...collectAnswers(offer.fields, values, draft, take) },
        body: offer.narration && take(post),
        voice: isBegun ? voice : undefined,
        sceneId: scene?.value,
      };
    setSent(JSON.stringify(values));
    send(compose, () => {
      setChosen({});
      setConfirming(false);
      options.onDone?.();
    });
  }

  return {
    ...{ offer, values, submit, busy, isConfirming, showsWarning, draft, post, scene },
    choose: (changed) => setChosen({ ...chosen, ...changed }),
    refusal: sent === JSON.stringify(values) ? refusal : null,
  };
}
