import type { ReferenceChapter } from "./chapter";

export const between = {
  title: "Between points",
  rules: [
    {
      name: "between.pool",
      title: "The pool",
      text: "Between points are the GM's, and measure how close His attention is. Everyone can see how many there are, and there can't be fewer than none. When characters break His law, the GM adds some and says why.",
    },
    {
      name: "between.notice",
      title: "He notices",
      text: "If the pool rises and is then at the secret threshold or beyond, He opens a shadow close by and looks. The GM decides whether He lets it go, gives a warning, stays to watch, or sends Them, which means a Removal Challenge.",
      rulings: [
        "The players find out when the GM answers. If it happened during a Challenge, the answer waits for that Challenge to end, and comes even if the pool has dropped since.",
        "His gateway adds nothing to the pool. The GM shows the old threshold card and takes a new one. The points remain, but He looks again only after they next rise.",
        "He can't notice a second time while the first is unanswered.",
      ],
    },
    {
      name: "between.meditate",
      title: "Quieting the mind",
      text: "You can calm yourself to slip from His attention. The difficulty is 6, or more when you are under pressure or in the Between. Succeed, and the pool loses a point.",
      rulings: [
        "It is a Focus Challenge, and its card is never free to keep.",
        "You get one try, and another after each story post by the GM.",
      ],
    },
    {
      name: "between.conditions",
      title: "Strain",
      text: "Meditating, Opening, closing and navigating are all harder in bad circumstances.",
      rulings: [
        "You start these yourself, without waiting. The GM sets a strain, shown to all, that is added to their difficulty; it begins at 0. The GM can instead ask to rate each one, and you can ask for that too.",
      ],
    },
    {
      name: "gate.open",
      title: "Opening",
      text: "An Opener can turn any shadow large enough to walk through into a gateway. It is a Stability Challenge of difficulty 5, or 6 and up for an entire dark room. Each gateway, whoever Opens it and from whichever side, gives the GM a point. Anyone who isn't in a Challenge can step through.",
    },
    {
      name: "gate.close",
      title: "Closing",
      text: "Openers can shut their own gateways at will. Shutting somebody else's is a Stability Challenge.",
      rulings: [
        "The difficulty is 5.",
        "For one of His it is king, and the attempt gives the GM 3 points even if it fails.",
      ],
    },
    {
      name: "gate.navigate",
      title: "Finding the way",
      text: "Getting somewhere through the Between is a Focus Challenge, easier the better you know the place: 2 where you grew up, 4 somewhere familiar, 6 somewhere you went once and never forgot, 10 somewhere you only passed, jack to king somewhere you have merely studied. If it has changed since, ask the GM to rate it. You can't aim for a person, anything in motion, or a place that you know nothing of. Getting lost gives the GM a point, and you can try again.",
      rulings: ["The cards of a failed try go to your Bank like any others."],
    },
  ],
} as const satisfies ReferenceChapter;

export const jokers = {
  title: "Jokers",
  rules: [
    {
      name: "joker.black",
      title: "Black Jokers",
      text: "When one shows in your pile, the GM takes it and you turn over the next card, leaving the pile one shorter. The GM may tell of some small misfortune to do with that Attribute.",
    },
    {
      name: "joker.red",
      title: "Red Jokers",
      text: "When one shows in your pile, use it or share it. Sharing puts it on the table and costs the GM a Between point. Using it gives you a Refresh, or lets you name any card to take the place of your Active Card in its suit.",
      options: ["Its Refresh is for a single Attribute (the default), or for all four."],
      rulings: [
        "You can name a 2 to a king, so long as a copy is discarded or still unseen. Vigil looks in the discards, then the deck, then face-down piles, and quietly makes good a pile that it takes from. An Exhausted Attribute can take the card.",
        "Play goes on while you decide. If you play another card first, or your character leaves, the Joker is shared.",
      ],
    },
    {
      name: "joker.table",
      title: "Jokers on the table",
      text: "A shared Joker is there for any player, to Refresh, to fetch a card, or to take a suit in a Removal Challenge.",
      rulings: ["To take a suit, offer it instead of a card. It beats even an ace."],
    },
    {
      name: "joker.gm-draw",
      title: "Jokers in the GM's hand",
      text: "If the GM draws the red Joker, the players get it on the table and the GM's hand is a card short. If it is the black one, the GM draws a card in its place, and can spend it in this Removal Challenge or another.",
      rulings: ["The GM loses no Between point for that red Joker."],
    },
    {
      name: "joker.return",
      title: "Jokers coming back",
      text: "The players' four Jokers return together, once the last has been found: one to each suit's deck, and nobody knows which.",
      rulings: [
        "All four must have been spent as well.",
        "The GM's own two go to the GM's discards after use.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;
