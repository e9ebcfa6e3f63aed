import { expect, test } from "vitest";
import { proseFromHtml } from "@/lib/prose/from-html";

test.each([
  [
    "a wrapping bold tag of normal weight is not bold",
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p>' +
      '<span style="font-weight:400">She </span><span style="font-weight:700">ran</span>' +
      '<span style="font-style:italic"> home </span>fast.</p><br><p>Then rain.</p></b>',
    "She **ran** *home* fast.\n\nThen rain.",
  ],
  [
    "a word processor's head, comments and wrapped source lines",
    "<html><head><title>Doc</title><style>p{}</style></head><body><!--[if gte mso 9]><xml>x</xml>" +
      "<![endif]--><p class=MsoNormal>One\r\nline<b style='mso-bidi-font-weight:normal'>&nbsp;here" +
      "</b><o:p></o:p></p><p>&nbsp;</p><p>Two &amp; <i>three</i></p></body></html>",
    "One line **here**\n\nTwo & *three*",
  ],
  [
    "a mail's lines and blank lines",
    "<div>One</div><div>Two<br></div><div><br></div><div>Three<br>Four</div>",
    "One\nTwo\n\nThree\nFour",
  ],
  [
    "nested quotes",
    "Yes.<blockquote><p>A</p><blockquote>B<br>C</blockquote></blockquote>No.",
    "Yes.\n\n> A\n>\n> > B\n> > C\n\nNo.",
  ],
  ["emphasis inside a word", "un<i>believ</i>able", "un[i]believ[/i]able"],
  ["emphasis split over elements", "<i>one</i> <em>two</em>", "*one two*"],
  ["both kinds at once", "<b><i>now</i></b>", "[b][i]now[/i][/b]"],
  ["emphasis over a line break", "<i>one<br>two</i>", "*one*\n*two*"],
  ["upright inside italics", '<i>a <span style="font-style: normal">b</span> c</i>', "*a* b *c*"],
  [
    "headings, lists, tables and links are only their words",
    '<h1>Title</h1><ul><li>a<li>b</ul><table><tr><td>c<td><a href="/x"><u>d</u></a></table>',
    "Title\n\na\nb\n\nc d",
  ],
  [
    "what can't be seen is dropped",
    'a<script>x()</script><div style="display: none">preview<br></div><img src="x" alt="y">b',
    "ab",
  ],
  ["preformatted lines", "<pre>one\ntwo</pre>", "one\ntwo"],
  ["stars stay stars", "<p>*not* [b]markup</p>", "\\*not\\* \\[b\\]markup"],
  [
    "a typed scene break, aside, mention or dash still works",
    "<p><b>* * *</b></p><p>- Go, @Ana. ((brb))</p>",
    "* * *\n\n- Go, @Ana. ((brb))",
  ],
  ["nothing", "<p> </p>", ""],
])("%s", (_name, html, prose) => {
  expect(proseFromHtml(html)).toBe(prose);
});

test("quotes stop deepening at the limit", () => {
  expect(proseFromHtml(`${"<blockquote>".repeat(5000)}deep`)).toBe(`${"> ".repeat(20)}deep`);
});
