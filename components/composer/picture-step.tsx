import { useEffect, useState } from "react";
import { pictureMarkup, uploadProblem, type Picture } from "@/components/seat/draft-store/picture";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Problem } from "@/components/ui/notice";

interface PictureStepProps {
  picture: Picture;
  /** Whether it was chosen a moment ago, and not restored with the draft. */
  isNew: boolean;
  onDescribe: (description: string) => void;
  /** Called with the picture's markup, or with nothing if the writer cancels. */
  onDone: (markup?: string) => void;
}

function reveal(step: HTMLElement | null): void {
  step?.scrollIntoView({ block: "nearest" });
}

/** Asks for a picture's alt text while the picture uploads. */
export function PictureStep({ picture, isNew, onDescribe, onDone }: PictureStepProps) {
  const { id, upload, description } = picture;
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => void uploadProblem({ id, upload }).then(setProblem), [id, upload]);
  const markup = pictureMarkup(picture);

  function add(): void {
    if (markup) onDone(markup);
  }

  return (
    <div
      ref={isNew ? reveal : undefined}
      className="mt-2 space-y-3 rounded-lg border border-line p-3"
    >
      {problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <div className="flex items-end gap-3">
          <div className="min-w-0 grow">
            <TextField
              label="What does it show?"
              hint="For readers who can't see it."
              autoFocus={isNew}
              maxLength={500}
              value={description}
              onChange={(event) => onDescribe(event.target.value)}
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
        {!problem && (
          <Button small busy={!id} disabled={!markup} onClick={add}>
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
