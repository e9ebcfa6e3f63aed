import { expect, test } from "vitest";
import { escapeHtml, escapeProse, excerpt, oneLine } from "@/lib/prose/text";

test.each([
  ["Short.", 6, "Short."],
  ["The gate\n\nclosed behind them.", 18, "The gate closed…"],
  ["The gate, closed.", 10, "The gate…"],
  ["A supercalifragilistic word", 10, "A superca…"],
  ["👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧", 3, "👩‍👩‍👧👩‍👩‍👧…"],
  ["记得他的名字", 4, "记得他…"],
  ["Anything", 1, "…"],
  ["Anything", 0, ""],
])("the excerpt of %j in %i is %j", (text, length, expected) => {
  expect(excerpt(text, length)).toBe(expected);
});

test("one line holds no break, control character or direction override", () => {
  expect(oneLine(" Hi\r\nBcc: a\u2028b\u0085c\t\0\u001b\u202ed ")).toBe("Hi Bcc: a b c d");
});

test("escaped HTML is safe in an attribute and in XML", () => {
  expect(escapeHtml(`<a b="c" d='e'>&\0`)).toBe("&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;");
});

test("prose is escaped only where it could be markup", () => {
  const plain = "- Well (she said), write to ana@example.com.\n2012. C:\\notes";
  expect(escapeProse(plain)).toBe(plain);
  expect(escapeProse("> *a* ((b))\n1. c")).toBe("\\> \\*a\\* \\(\\(b\\)\\)\n1\\. c");
});
