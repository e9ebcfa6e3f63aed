import type { Reference } from "@/lib/engine/ruleset";

export const reference: Reference = {
  introduction: ["Strangers share the last ferry of the day, and each has something to hide."],
  firstGame: [{ title: "Board", text: "Name a passenger, and choose their hidden cargo." }],
  chapters: [
    {
      title: "The river",
      rules: [
        {
          name: "crossing",
          title: "The crossing",
          text: "Passengers take the oars in turn, and row one die's worth. Night falls in six turns.",
          rulings: ["A ferry with no passenger left is lost."],
          options: ["width"],
        },
      ],
    },
  ],
  defaults: [{ kind: "oars", turn: "Take the oars", answer: "Rest" }],
};
