/** `anonymous` is the name that the account's posts will be shown under. */
export function WhatDeletingDoes({ anonymous }: { anonymous: string }) {
  return (
    <>
      <dl className="grid gap-4 sm:grid-cols-2">
        <div className="border-l-2 border-alarm pl-3">
          <dt className="eyebrow">What goes</dt>
          <dd>
            Your address, your name at every table, your private notes, drafts and standing orders,
            your mail settings and your practice tables.
          </dd>
        </div>
        <div className="border-l-2 border-line pl-3">
          <dt className="eyebrow">What stays</dt>
          <dd>
            Your posts, whispers, characters and the pictures in them, for those who could already
            read them, under the name “{anonymous}”. A pitch that you wrote, and what you prepared
            on a desk, stay for whoever runs that game next.
          </dd>
        </div>
      </dl>
      <p className="text-soft">
        The games that you play in go on, and your seats can be given to others. Your posts leave
        any published book, but not the copies that people have downloaded. If a post should not
        stay, retract it first. None of this can be undone.
      </p>
    </>
  );
}
