"use client";

import { useState } from "react";
import { Fields } from "@/components/offers/fields";
import { resolveValues, type Values } from "@/components/offers/values";
import { Button } from "@/components/ui/button";
import { CheckField, Group, SelectField, TextField, Tile } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import { useFormAction, type FormAction } from "@/components/ui/use-form-action";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import type { Ruleset } from "@/lib/engine/ruleset";
import { lengthOfTime, USUAL_HOURS } from "@/lib/pace/wording";

type GameOnOffer = Pick<Ruleset, "id" | "title" | "author" | "pitch" | "optionFields"> & {
  defaults: Values;
};

interface NewGameFormProps {
  games: GameOnOffer[];
  /** The story to begin from, which is for the only one of `games`. */
  starter?: { id: string; title: string };
  name: string;
  /** The idempotency key of a form that is sent without JavaScript. */
  plainKey: string;
  action: FormAction;
}

export function NewGameForm({ games, starter, name, plainKey, action }: NewGameFormProps) {
  const [game, setGame] = useState(games[0]);
  const [chosen, setChosen] = useState<Values>({});
  const { formProps, busy, problem } = useFormAction(action, {
    onRefill(fields) {
      setGame(games.find(({ id }) => id === fields.get("ruleset")) ?? game);
      setChosen(JSON.parse(fields.get("options") || "{}") as Values);
    },
  });
  // Without JavaScript the options can't follow the choice of game, so it gets its defaults.
  const isLive = useFromBrowser(() => true);
  if (!game) return null;
  const options = resolveValues(game.optionFields, chosen, game.defaults);

  return (
    <form {...formProps} className="space-y-5">
      <input type="hidden" name="key" value={plainKey} />
      <input type="hidden" name="options" value={isLive ? JSON.stringify(options) : ""} />
      {starter ? (
        <>
          <input type="hidden" name="ruleset" value={game.id} />
          <input type="hidden" name="starter" value={starter.id} />
        </>
      ) : (
        <Group label="The game">
          <div className="grid gap-2">
            {games.map((each) => (
              <Tile
                key={each.id}
                name="ruleset"
                value={each.id}
                checked={each.id === game.id}
                onChange={() => setGame(each)}
                className="block! py-3!"
              >
                <span className="font-book text-lg font-semibold italic">{each.title}</span>{" "}
                <span className="text-sm text-soft">by {each.author}</span>
                <span className="block text-soft">{each.pitch}</span>
              </Tile>
            ))}
          </div>
        </Group>
      )}
      <TextField name="title" label="Your story's title" required defaultValue={starter?.title} />
      <TextField name="name" label="Your name at the table" required defaultValue={name} />
      <SelectField
        name="pace"
        label="Time for a turn"
        hint="You can change it later."
        defaultValue={48}
      >
        {USUAL_HOURS.map((hours) => (
          <option key={hours} value={hours}>
            {lengthOfTime(hours)}
          </option>
        ))}
        <option value="">No deadlines</option>
      </SelectField>
      <CheckField
        name="autoDefault"
        label="Take the safe default when time runs out"
        hint="Only after a reminder. Without this, a missed turn waits for you to move it on."
      />
      <div className="noscript:hidden" hidden={game.optionFields.length === 0}>
        <Fold summary="Table options">
          <Fields
            fields={game.optionFields}
            values={options}
            names={{ seats: {}, characters: {} }}
            draft="options"
            onChange={(option, value) => setChosen({ ...chosen, [option]: value })}
          />
        </Fold>
      </div>
      {problem}
      <Button type="submit" look="primary" busy={busy} className="w-full">
        {starter ? "Start this story" : "Start the game"}
      </Button>
    </form>
  );
}
