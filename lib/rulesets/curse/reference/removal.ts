import type { ReferenceChapter } from "./chapter";

export const removal = {
  title: "Removal Challenges",
  rules: [
    {
      name: "removal.open",
      title: "Opening",
      text: "Use a Removal Challenge when someone might not come back. The two sides fight over what each suit will mean, build a small deck together, and then each character draws their fate from it. The GM sets out the danger, who faces it and the order in which they will draw. Nobody can take part without a full Bank of three. Only one runs at a time.",
      rulings: [
        "Up to the reveal, the GM can call it off. The players lose no cards, the GM loses the hand, and spent points stay spent.",
      ],
    },
    {
      name: "removal.declare",
      title: "Declaring",
      text: "Say what your character does, and in which spirit. To light a candle is to act and defy; to curse the darkness is to hide, endure or obey. If your essential choice was to curse, you can no longer take the candle's stance.",
    },
    {
      name: "removal.gm-hand",
      title: "The GM's hand",
      text: "The GM gets five cards. A Between point buys one more, and a black Joker buys five.",
      rulings: [
        "The GM can draw and seal straight away, before anyone declares. Unplayed cards are discarded at the reveal.",
      ],
    },
    {
      name: "removal.suits",
      title: "Fighting for the suits",
      text: "In secret, the GM and the players each put down a card in every suit. The players act as one side, using their Banks and Active Cards. Then everything is turned over, and each suit goes to its higher card. All those cards are discarded, and piles turn up their next.",
      rulings: [
        "Each of you offers at most one card in a suit, and can think again until everyone is ready. Only the highest offer is played (the first, among equals); the rest stay where they were.",
        "An offer lapses if its card is replaced. Any Refresh or fetch of yours makes you unready again, so that the GM can't tell what you had offered.",
        "A Joker on the table can be offered for one suit, by one player. Until that offer is withdrawn or the suits are revealed, nobody can use it for anything else.",
      ],
    },
    {
      name: "removal.missing-suit",
      title: "Empty suits",
      text: "You won't always have, or want to spend, a card in every suit.",
      rulings: [
        "Any card wins against none. If neither side plays, the suit goes to the GM and is picked last.",
      ],
    },
    {
      name: "removal.ties",
      title: "Ties",
      text: "Both sides may play the same rank in a suit.",
      options: ["The players take it (the default), or the GM does."],
    },
    {
      name: "removal.conditions",
      title: "Setting the conditions",
      text: "There are four conditions, one for each suit: Succeed/Stay, Succeed/Leave, Fail/Stay and Fail/Leave. The owner of the highest winning card chooses first, for that card's suit, and so on down. Win every suit and you choose them all.",
      rulings: [
        "When winning cards are equal, the side favoured in ties chooses first. After that the order is spades, hearts, diamonds, clubs.",
      ],
    },
    {
      name: "removal.deck",
      title: "The Resolution Deck",
      text: "The deck begins as four aces, one of each suit, or as all eight when four or more characters are in danger. Each of you then puts in two cards, from your Bank or the tops of your piles. Giving an Active Card and then the one beneath it is allowed.",
      rulings: ["If you don't have two, put in what you can."],
    },
    {
      name: "removal.spend",
      title: "Spending on the deck",
      text: "For a Between point each, the GM puts in cards from the players' discards. For a Memory point each, the players in danger take cards out.",
      rulings: [
        "The GM starts, and then all the players go at once. The sides alternate for as long as each answers the other; after the GM's opening turn, the first side to do nothing ends it.",
        "Since only the suit matters, the GM is offered the lowest discards of each.",
      ],
    },
    {
      name: "removal.always-risk",
      title: "There is always a risk",
      text: "No amount of Memory makes a Removal Challenge harmless.",
      rulings: [
        "The last Leave card can't be taken out, and the deck must hold a card for each player. Nor can a card go if that would make anyone safe who could have left: for someone who draws two, two Leave cards stay in.",
        "Enough Scopes can make a player safe with nothing removed, so the GM always judges a claim of several.",
      ],
    },
    {
      name: "removal.draw",
      title: "The draw",
      text: "In the agreed order, each of you draws a card from the shuffled deck, and another for every Scope that fits. Keep whichever you like best. The odds that Vigil shows are your exact chances of having each outcome among your cards.",
      rulings: [
        "Claim your Scopes by the time that you add your two cards. The GM can strike a claim at any time before the draw. A GM with nothing to spend is waited for only if someone claims several Scopes, or claims one after declaring.",
        "Everyone's cards are dealt at once, face up, and you choose at the same time. If the deck is too small for all the extra cards, they go round one at a time, in drawing order. Nothing goes back into the deck.",
      ],
    },
    {
      name: "removal.trade",
      title: "Trading fates",
      text: "Two of you can exchange the cards that you kept. Both must be willing, and you must tell how one takes the other's place.",
      rulings: [
        "Nothing is final until all of you have accepted your outcomes. After a trade, both of you accept again.",
        "If you hold Fail/Stay and haven't made the essential choice, you say whether you curse as you accept.",
      ],
    },
    {
      name: "removal.narrate",
      title: "Who tells it",
      text: "A character's fate is narrated by whoever won the suit of their final card, and the telling has to match its condition.",
      rulings: [
        "The game doesn't wait for it. The Challenge ends as the outcomes take effect, with the aces put aside again and the rest discarded.",
      ],
    },
    {
      name: "removal.outcomes",
      title: "Outcomes",
      text: "These take effect in drawing order. Succeed/Stay fills a section of your Wick. Succeed/Leave takes your character out of the story and 5 points out of the pool. Fail/Stay puts 3 points into the pool, unless this is the moment that you make the essential choice to curse the darkness. Fail/Leave takes your character, and 3 points out of the pool.",
      rulings: [
        "You earn the Wick only if your stance was to light a candle.",
        "Cursing at any time between the draw and the outcomes counts as cursing at that moment.",
      ],
    },
    {
      name: "removal.stance-option",
      title: "Stance and the pool",
      text: "The game can be read in two ways on whether stance affects Between points.",
      options: [
        "It doesn't (the default). Or it does: Succeed/Leave moves points only for a candle stance, and the two failures only for a curse stance.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;
