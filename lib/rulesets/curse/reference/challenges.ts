import type { ReferenceChapter } from "./chapter";

export const challenges = {
  title: "Character Challenges",
  rules: [
    {
      name: "challenge.call",
      title: "Calling a Challenge",
      text: "Use a Character Challenge when something could go wrong but nobody could be lost. The GM says who is trying what, with which Attribute, and picks a difficulty between 2 and king; nothing raises it past king. It may be kept hidden, though it is kinder to show it to someone with a fitting Scope. Players can suggest Challenges too, and the GM either rates them or, for something routine, lets them succeed.",
      rulings: [
        "Any number may run side by side, but each character is in one Challenge at a time, counting Removal Challenges.",
        "The GM can line up as many as three for a character. Each opens as the last one closes. Cancelling one, or its player going quiet, sets the rest aside.",
        "Before a card is down, the GM can take a Challenge back. A player can withdraw a suggestion that isn't rated yet.",
      ],
    },
    {
      name: "challenge.play",
      title: "Playing your card",
      text: "Say what your character does and play that Attribute's Active Card. Everyone now learns the difficulty. Match it or beat it to succeed.",
      rulings: [
        "The GM narrates the result of a Challenge that the GM called or rated. You narrate one that you started unaided.",
        "When the GM challenges everyone at once, all the results are narrated together.",
      ],
    },
    {
      name: "challenge.scope-card",
      title: "Adding cards with Scopes",
      text: "Fallen short? Every Scope that fits lets you add one card to your total. Either gamble on the next card of the same pile, which you see only once you have committed, or use another Attribute's Active Card and explain how it helps. You can always accept the failure instead.",
      rulings: [
        "If the gamble turns up a Joker, the Joker takes effect and you get the card beneath. If nothing is beneath, your Scope isn't used up.",
      ],
    },
    {
      name: "challenge.scope-claim",
      title: "Whether a Scope fits",
      text: "The GM can bar particular Scopes when calling a Challenge.",
      options: [
        "Otherwise the player's word is enough (the default), or the GM rules on each Scope as it is claimed.",
      ],
    },
    {
      name: "challenge.require-scope",
      title: "When it takes an expert",
      text: "Some things can't be tried without training, and the GM can insist on a Scope. Point to one that you have, define a new one, or back out and keep your card.",
    },
    {
      name: "challenge.keep-free",
      title: "Keeping a card for nothing",
      text: "If your first card beats the difficulty by 5 or more on its own, you may leave it on its pile as your Active Card.",
    },
    {
      name: "challenge.keep-paid",
      title: "Paying to keep a card",
      text: "You can hold on to any card that you played by spending a Memory point, or by handing the GM a Between point.",
      rulings: [
        "You pay for each card. They return to the piles that they came from, in the order that they lay in.",
      ],
    },
    {
      name: "challenge.effort",
      title: "Effort Challenges",
      text: "Sometimes the only question is how well. There is no difficulty and no failing: the higher your card, the better it goes.",
      rulings: ["Afterwards you bank the card or pay to keep it, as with any other."],
    },
    {
      name: "bank.fill",
      title: "The Bank",
      text: "Whether you succeeded or not, the cards that you don't keep go into your Bank. There is room for three, and you choose what to throw away when there are more.",
    },
    {
      name: "bank.session-end",
      title: "Ending a session",
      text: "Between Challenges, the GM can close the session. Everyone's Bank is discarded.",
    },
    {
      name: "exhaustion.block",
      title: "Exhaustion",
      text: "When a pile is empty its Attribute is Exhausted, and you can't take Character Challenges with it before a Refresh.",
      rulings: ["If the GM calls one anyway, you either Refresh or give it up."],
    },
    {
      name: "exhaustion.refresh",
      title: "Refreshing",
      text: "A Refresh gives an Attribute a whole new pile. Pay with a Memory point, a Between point for the GM, or a red Joker.",
      rulings: [
        "You needn't wait until the pile is empty; what is left of it is cleared.",
        "A pile can't be Refreshed while one of its cards is being played or is sealed, nor while the GM is ruling on your Scope.",
      ],
    },
    {
      name: "cap.limit",
      title: "Card-caps",
      text: "An injury or a shock can cap an Attribute: in the Challenges where the GM says it matters, cards from that pile count no higher than the cap. The GM imposes caps and ends them. Cards in the Bank are never capped.",
      rulings: ["A character carries eight caps at most."],
    },
    {
      name: "cap.voluntary",
      title: "Choosing a cap",
      text: "You can put a cap on your own character. Each time it makes you fail where you would have succeeded, the pool drops by one.",
      rulings: [
        "That happens once in a Challenge at most, and only if you had the cap before the GM called it.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;
