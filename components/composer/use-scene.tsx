import type { ReactNode } from "react";
import { useAim } from "@/components/drafts/use-draft";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import { Note } from "@/components/ui/notice";
import { sceneFor, type Settled } from "./aiming";

const NO_SCENE = "none";

interface Placing extends Settled<string> {
  picker: ReactNode;
}

/** Which of the open scenes a draft goes in. */
export function useScene(
  draft: string,
  open: { id: string; title: string }[],
  usual?: string,
): Placing {
  const [aim, steer] = useAim(draft);
  const { value, question } = sceneFor(
    aim,
    open.map(({ id }) => id),
    usual,
  );
  const quoted = open.find(({ id }) => id === aim.quoted && id !== value);
  const choose = (scene: string): void =>
    steer({ scene: scene === NO_SCENE ? undefined : scene, quoted: undefined });

  const picker = (open.length > 1 || question) && (
    <>
      {question && aim.scene && aim.isBegun && <Note>{question}</Note>}
      <SelectField
        label="Scene"
        required
        value={value ?? ""}
        onChange={(e) => choose(e.target.value)}
      >
        {question && <option value="">Choose a scene</option>}
        {open.length === 0 && <option value={NO_SCENE}>Outside any scene</option>}
        {open.map(({ id, title }) => (
          <option key={id} value={id} dir="auto">
            {title}
          </option>
        ))}
      </SelectField>
      {quoted && aim.isBegun && (
        <Note>
          <p className="mb-2">You quoted a post from “{quoted.title}”.</p>
          <Button small onClick={() => choose(quoted.id)}>
            Post this there instead
          </Button>
        </Note>
      )}
    </>
  );
  return { value, question, picker };
}
