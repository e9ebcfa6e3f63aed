"use client";

import { useState, useTransition, type FormEvent } from "react";
import { Fields } from "@/components/offers/fields";
import { resolveValues, type Values } from "@/components/offers/values";
import { Button } from "@/components/ui/button";
import { CheckField, Group, SelectField, TextField, Tile } from "@/components/ui/field";
import { Problem } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import type { Ruleset } from "@/lib/engine/ruleset";
import { lengthOfTime, USUAL_HOURS } from "@/lib/pace/wording";
import type { NewGame } from "@/lib/seats/create-game";

type GameOnOffer = Pick<Ruleset, "id" | "title" | "author" | "pitch" | "optionFields"> & {
  defaults: Values;
};

interface NewGameFormProps {
  games: GameOnOffer[];
  name: string;
  action: (request: NewGame) => Promise<string>;
}

export function NewGameForm({ games, name, action }: NewGameFormProps) {
  const [game, setGame] = useState(games[0]);
  const [chosen, setChosen] = useState<Values>({});
  const [problem, setProblem] = useState("");
  const [busy, startTransition] = useTransition();
  if (!game) return null;
  const options = resolveValues(game.optionFields, chosen, game.defaults);

  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const request = {
      ruleset: game.id,
      title: String(form.get("title")),
      name: String(form.get("name")),
      turnHours: Number(form.get("pace")) || null,
      autoDefault: form.has("autoDefault"),
      options,
    };
    startTransition(async () => setProblem(await action(request)));
  };

  return (
    <form onSubmit={submit} className="space-y-5">
      <Group label="The game">
        <div className="grid gap-2">
          {games.map((each) => (
            <Tile
              key={each.id}
              name="ruleset"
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
      <TextField name="title" label="Your story's title" required />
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
      <Fold summary="Table options">
        <Fields
          fields={game.optionFields}
          values={options}
          names={{ seats: {}, characters: {} }}
          draft="options"
          onChange={(option, value) => setChosen({ ...chosen, [option]: value })}
        />
      </Fold>
      <Problem>{problem}</Problem>
      <Button type="submit" look="primary" busy={busy} disabled={busy} className="w-full">
        Start the game
      </Button>
    </form>
  );
}
