// The patterns of the tags that are borrowed from forums. The browser imports these too.

export const QUOTE_TAG = String.raw`\[(?:(?<quote>quote)(?:=(?<speaker>[^[\]\n]{1,200}))?|/(?<unquote>quote))\]`;

export const COVER_NAME = "spoilers?|cw|tw|content warning|trigger warning";

/** A ">" ends only a tag that began with "<", so that a label in square brackets may hold one. */
const COVER_END = String.raw`(?:[\]］]|(?<=<[^<>[\]［］\n]{0,220})>)`;

/** Forgives spaces, plurals, a colon for "=", a backslash for "/", and other kinds of bracket. */
export const COVER_TAG = String.raw`[[［<] ?(?:(?<cover>${COVER_NAME})(?:(?: ?[=:：]| )(?<label>[^[\]［］\n]{0,200}?))?|[/\\] ?(?<uncover>${COVER_NAME}) ?)${COVER_END}(?!\((?:https?:|/))`;

/**
 * Either half of Reddit's ">!spoiler!<". A half with no partner counts too, unless it is part of a
 * word, as in "<gasp>!" and "Run!<grins>".
 */
export const ANGLE_BARS = String.raw`(?<![^\s"“‘(*_~])>!(?!<)|>!(?=.{1,500}!<)|!<(?![A-Za-z\d/])|!<(?<=>!.{3,502})`;
