import { useEffect, useState } from "react";
import { Refusal } from "@/components/seat/refusal";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import type { Result } from "@/lib/platform/result";

export type Upload = Promise<Result<{ id: string }>>;

interface PictureStepProps {
  upload: Upload;
  /** Called with the picture's markup, or with nothing if the writer cancels. */
  onDone: (markup?: string) => void;
}

function reveal(step: HTMLElement | null): void {
  step?.scrollIntoView({ block: "nearest" });
}

/** Asks for a picture's alt text while the picture uploads. */
export function PictureStep({ upload, onDone }: PictureStepProps) {
  const [arrived, setArrived] = useState<Awaited<Upload>>();
  const [words, setWords] = useState("");
  useEffect(() => void upload.then(setArrived), [upload]);
  const id = arrived?.ok ? arrived.value.id : undefined;
  const description = words.trim().replace(/[[\]\\]/g, "\\$&");

  function add(): void {
    if (id && description) onDone(`![${description}](picture:${id})`);
  }

  return (
    <div ref={reveal} className="mt-2 space-y-3 rounded-lg border border-line p-3">
      {arrived?.ok === false ? (
        <Refusal of={arrived} />
      ) : (
        <div className="flex items-end gap-3">
          <div className="min-w-0 grow">
            <TextField
              label="What does it show?"
              hint="For readers who can't see it."
              autoFocus
              maxLength={500}
              value={words}
              onChange={(event) => setWords(event.target.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter") return;
                event.preventDefault();
                add();
              }}
            />
          </div>
          <div
            style={{ backgroundImage: id && `url(/pictures/${id})` }}
            className="size-20 shrink-0 rounded-md bg-line bg-cover bg-center"
          />
        </div>
      )}
      <div className="flex gap-2">
        {arrived?.ok !== false && (
          <Button small busy={!arrived} disabled={!id || !description} onClick={add}>
            Add the picture
          </Button>
        )}
        <Button small look="quiet" onClick={() => onDone()}>
          Leave it out
        </Button>
      </div>
    </div>
  );
}
