/** A reply's name, its type and body, and the post that it makes. */
export const SAMPLES = [
  [
    "a last line of story that looks like a phone's advert",
    "text/plain",
    "The hatch buckles.\n\nGet the android out of here!\n\nOn Tue, Mar 3, 2026 at 9:14 AM Vigil <reply@vigil.example> wrote:\n> [Vigil: write your reply above this line]\n>\n> quoted-turn-text\n",
    "The hatch buckles.\n\nGet the android out of here!",
  ],
  [
    "a quoted header block that begins with its subject",
    "text/plain",
    "I wedge the gate.\n\n> Subject: Low Tide: your turn\n> From: Vigil <vigil@localhost>\n> To: ana@mail.example\n> Date: Tue, 3 Mar 2026 09:14:00 +0100\n>\n> [Vigil: write your reply above this line]\n>\n> quoted-turn-text\n",
    "I wedge the gate.",
  ],
  [
    "an attribution over three lines, the address alone on the second",
    "text/plain",
    'Je tire le verrou.\n\nLe 3 mars 2026 09:14, "Vigil"\n<vigil@localhost>\na écrit :\n\n> [Vigil: write your reply above this line]\n>\n> quoted-turn-text\n',
    "Je tire le verrou.",
  ],
  [
    "a From field wrapped before its address",
    "text/plain",
    "I climb the ladder.\n\nFrom: Vigil\n<vigil@localhost>\nSent: Tuesday, March 3, 2026 9:14 AM\nTo: Ana <ana@mail.example>\nSubject: Low Tide\n\n[Vigil: write your reply above this line]\n\nquoted-turn-text\n",
    "I climb the ladder.",
  ],
  [
    "a signature under dashes in a mail with only HTML",
    "text/html",
    '<div>I ring the bell.</div><div><br></div><div>--&nbsp;</div><div>Ana Example</div><div>Accounts, Example Ltd</div><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "I ring the bell.",
  ],
  [
    "a typed spoiler in a mail with only HTML stays covered",
    "text/html",
    '<div>She unfolds it: ||the key is false||</div><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "She unfolds it: ||the key is false||",
  ],
  [
    "struck-out words in a mail with only HTML stay struck",
    "text/html",
    '<div>The note says he is <strike>alive</strike> gone.</div><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "The note says he is ~~alive~~ gone.",
  ],
  [
    "a link's address in a mail with only HTML is kept",
    "text/html",
    '<div>I draw <a href="https://maps.example/pier">this map</a>.</div><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "I draw [this map](https://maps.example/pier).",
  ],
  [
    "an emoji sent as a picture keeps its character",
    "text/html",
    '<div>She grins <img alt="😈" src="https://emoji.example/1f608.png"> and runs.</div><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "She grins 😈 and runs.",
  ],
  [
    "a numbered list in a mail with only HTML keeps its numbers",
    "text/html",
    '<div>The rules:</div><ol><li>No lights.</li><li>No names.</li></ol><div class="gmail_quote"><div>On Tue, Mar 3, 2026 at 9:14 AM Vigil &lt;reply@vigil.example&gt; wrote:</div><blockquote>quoted-turn-text</blockquote></div>',
    "The rules:\n\n1. No lights.\n2. No names.",
  ],
] as const;
