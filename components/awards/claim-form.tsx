"use client";

import { useState, type FormEvent } from "react";
import { useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Group, Tile } from "@/components/ui/field";
import { Why } from "@/components/ui/why";
import { CitePicker } from "./cite-picker";

interface ClaimFormProps {
  postId: string;
  /** The character whom the post remembers. */
  about: string;
  sentences: string[];
  award: { name: string; rule: string };
  /** Whether some of the post has been claimed already. */
  hasMarks: boolean;
}

/** Claims sentences of a post that is already up, such as a reply by mail. */
export function ClaimForm({ postId, about, sentences, award, hasMarks }: ClaimFormProps) {
  const { ruleset } = useSeat();
  const { send, busy, refusal } = useCommand("claimAward");
  const [marked, setMarked] = useState<string[] | null>(null);
  const [cited, setCited] = useState<string[] | null>(null);
  if (!marked) {
    return (
      <Button small look="quiet" onClick={() => setMarked([])}>
        {hasMarks ? "Claim another detail" : `Claim ${award.name}s`}
      </Button>
    );
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    send(
      { postId, sentences: sentences.filter((it) => marked?.includes(it)), cites: cited ?? [] },
      close,
    );
  }

  function close(): void {
    setMarked(null);
    setCited(null);
  }

  return (
    <form onSubmit={submit} aria-label={`Claim ${award.name}s`} className="space-y-3 text-base">
      <Group
        label="Mark what earns a point"
        hint={
          <>
            A detail that came up in play, or a question that draws one out.{" "}
            <Why ruleset={ruleset} rule={award.rule} />
          </>
        }
      >
        <div className="grid gap-2">
          {sentences.map((sentence, index) => (
            <Tile
              key={sentence}
              type="checkbox"
              autoFocus={index === 0}
              className="justify-start! font-book"
              checked={marked.includes(sentence)}
              onChange={({ target }) =>
                setMarked(
                  target.checked ? [...marked, sentence] : marked.filter((it) => it !== sentence),
                )
              }
            >
              {sentence}
            </Tile>
          ))}
        </div>
      </Group>
      {cited ? (
        <CitePicker about={about} cites={cited} onChange={setCited} />
      ) : (
        <Button small onClick={() => setCited([])}>
          Cite where it came up
        </Button>
      )}
      <Refusal of={refusal} />
      <div className="flex gap-2">
        <Button
          type="submit"
          look="primary"
          busy={busy}
          disabled={marked.length === 0}
          className="grow"
        >
          Send the claim
        </Button>
        <Button look="quiet" onClick={close}>
          Close
        </Button>
      </div>
    </form>
  );
}
