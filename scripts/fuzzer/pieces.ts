// What each parser treats as syntax. Random bytes would seldom get past its first check.

const words = (text: string): string[] => text.split(" ");

const TEXT = [
  ...words("a word Ana A. ? ' \" “ ” « » … - — 1 记 ש İ ß 🕯️ 👩‍👩‍👧 🇳"),
  ...[
    " ",
    "  ",
    "\t",
    "\n",
    "\n\n",
    "\r\n",
    "\u00a0",
    "\u0301",
    "\u200d",
    "\u2028",
    "\0",
    "\ud83d",
  ],
];

export const PROSE = [
  ...TEXT,
  ...words(
    "* ** *** _ __ ~~ || (( )) ( ) [ ] ]( ![ ]: ` ``` \\ < > & &amp; # --- = + 1. ::: @ @Ana",
  ),
  ...words(
    "[b] [/b] [i] [/i] [quote] [quote= [/quote] [spoiler] [/spoiler] [cw= [/cw] [url= [/url]",
  ),
  ...words(">! !< <spoiler> </spoiler> https://example.com/ www. ＠ （（ ）） ｜｜ ：：："),
  ...["\n> ", "\n* ", "\n1. ", "\n# ", "\n::: ", "    "],
];

export const HTML = [
  ...TEXT,
  ...words(
    "p div span b i s u a ul ol li blockquote pre h1 table tr td details summary style",
  ).flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...words("<br> <hr> < > </ <!-- --> <![CDATA[ &nbsp; &# ; * _ || (( [spoiler]"),
  ...['<a href="https://example.com/">', '<span style="font-weight:bold">', '<p style="', '">'],
  ...['<div class="gmail_quote">', '<div class="gmail_signature">', '<img alt="x" src="y">'],
];

export const REPLY = [
  ...TEXT,
  ...words("> >> -- --- ___ From: To: Subject: Sent: On wrote: < @ ana@example.com 2026 10:15 ,"),
  ...words("unsubscribe OOC: (( )) || [spoiler] ::: https://example.com/ +44 schrieb écrit"),
  ...[
    "\n> ",
    "\n-- \n",
    "Sent from my ",
    "iPhone",
    "Get Outlook for ",
    "-----Original Message-----",
  ],
];

export const SKIN = [
  ...TEXT,
  ...words('{ } [ ] : , ; // /* */ # \\ \\u \\" ‘ ’ „ ``` true null - + . e 1e9 {them} {you} ='),
  ...words('"name": "moves": "skin": "stats": "version": "format": "__proto__": name:'),
];

export const SEARCH = [...TEXT, ...words("& | ! :* <-> ( ) \\ % _ „ ; lamp l'eau")];
