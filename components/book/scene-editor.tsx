import { CommandButton } from "@/components/seat/command-button";
import { ButtonLink } from "@/components/ui/button";
import { Badge, Note } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { EditorView } from "@/lib/book/editor-view";
import type { Names } from "@/lib/engine/phrase";
import { BridgeForm } from "./bridge-form";
import { PassageView } from "./passage";
import { bookPath } from "./paths";
import { TitlesForm } from "./titles-form";

interface EditRowProps {
  subject: string;
  isOmitted: boolean;
  bridge: string;
  /** How the buttons refer to the subject: "it", or "the scene". */
  what: string;
}

function EditRow({ subject, isOmitted, bridge, what }: EditRowProps) {
  return (
    <div className="flex flex-wrap items-center justify-end font-sans text-base">
      {isOmitted && <Badge>left out</Badge>}
      <CommandButton
        command="omitFromBook"
        input={{ subject, omitted: !isOmitted }}
        look="quiet"
        small
      >
        {isOmitted ? `Put ${what} back` : `Leave ${what} out`}
      </CommandButton>
      <BridgeForm subject={subject} saved={bridge} />
    </div>
  );
}

interface SceneEditorProps {
  open: NonNullable<EditorView["open"]>;
  names: Names;
  /** The editor's address. */
  base: string;
}

/** One scene, passage by passage, with what the GM can do to each. */
export function SceneEditor({
  open: { scene, passages, alone, later },
  names,
  base,
}: SceneEditorProps) {
  return (
    <>
      <Panel>
        <TitlesForm key={scene.id} scene={scene} />
        <EditRow
          subject={scene.id}
          isOmitted={scene.isOmitted}
          bridge={scene.bridge}
          what="the scene"
        />
      </Panel>
      {scene.isOmitted && (
        <Note>This scene is left out. Any text before it stands in its place.</Note>
      )}
      <ol className="book px-0 pb-0">
        {passages.map((passage) => (
          <li key={`${passage.kind}:${passage.id}`} className="border-t border-line pt-3 pb-1">
            <div className={passage.edit?.isOmitted ? "text-soft line-through" : ""}>
              <PassageView passage={passage} names={names} />
            </div>
            {passage.edit && <EditRow subject={passage.id} {...passage.edit} what="it" />}
            {alone
              .filter(({ subject }) => subject === passage.id)
              .map(({ subject, bridge }) => (
                <div
                  key={subject}
                  className="flex flex-wrap items-center justify-end font-sans text-base"
                >
                  <BridgeForm subject={subject} saved={bridge} isAlone />
                </div>
              ))}
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap gap-2">
        {later && <ButtonLink href={bookPath(base, later, false)}>More of this scene</ButtonLink>}
        <ButtonLink href={base}>All scenes</ButtonLink>
      </div>
    </>
  );
}
