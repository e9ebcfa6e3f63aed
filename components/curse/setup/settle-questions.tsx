import { OfferForm } from "@/components/offers/offer-form";
import { Fold } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import type { Offer } from "@/lib/engine/offer";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { Asked, Choice, Move } from "../common/move";
import type { AnswerProps, CurseProps } from "../common/props";
import { answersTo } from "../common/ways";
import { Answers, QUESTIONS_ID } from "./questions";

/** The GM's turn to settle the five questions, with each proposal to be picked by its words. */
export function SettleQuestions(props: AnswerProps) {
  const offers = answersTo(props, "settle-questions");
  if (!offers) return null;
  const [settle, ...others] = offers;
  return (
    // The fold lists the same questions, so the form gives way to it.
    <div id={QUESTIONS_ID} className="space-y-3 has-[>details[open]]:[&>form:first-child]:hidden">
      <Move offers={[settle]}>
        <ol className="space-y-5">
          {props.sight.view.questions.map((question) => (
            <li key={question.key} className="space-y-2">
              <Question {...props} question={question} offer={settle} />
            </li>
          ))}
        </ol>
      </Move>
      <Fold summary="Settle or change one at a time">
        <Answers {...props} />
      </Fold>
      {others.map((offer) => (
        <OfferForm key={offer.type} offer={offer} as="other" />
      ))}
    </div>
  );
}

type QuestionProps = CurseProps & { question: CurseView["questions"][number]; offer: Offer };

function Question({ sight, passages, question, offer }: QuestionProps) {
  const { key, asks, answer, proposals } = question;
  const heading = <h3 className="font-semibold">{asks}</h3>;
  if (answer) {
    return (
      <>
        {heading}
        <Prose html={passages[answer] ?? ""} className="text-base" />
      </>
    );
  }
  const source = offer.fields.find(({ name }) => name === `${key}From`);
  return (
    <>
      {source?.kind === "one" && (
        <div role="radiogroup" aria-label={asks} className="space-y-2">
          {heading}
          {source.options.map(({ value }) => {
            const proposal = proposals.find(({ passage }) => passage === value);
            return (
              <Choice
                key={String(value)}
                field={source.name}
                value={String(value)}
                className="justify-start!"
              >
                {proposal ? (
                  <div className="min-w-0 py-1">
                    <span className="text-sm text-soft">
                      {sight.names.seats[proposal.seat]} proposes
                    </span>
                    <Prose html={passages[proposal.passage] ?? ""} className="text-base" />
                  </div>
                ) : (
                  "Write my own"
                )}
              </Choice>
            );
          })}
        </div>
      )}
      <Asked except={offer.fields.flatMap(({ name }) => (name === key ? [] : name))} />
    </>
  );
}
