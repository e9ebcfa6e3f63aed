"use client";

import { Button } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-link";
import { TextField } from "@/components/ui/field";
import { ActionForm } from "@/components/ui/form";
import { Note } from "@/components/ui/notice";
import { Submit } from "@/components/ui/submit";
import { useFormAction, type FormAction } from "@/components/ui/use-form-action";
import { When } from "@/components/ui/when";
import { MAX_LABEL } from "@/lib/engine/sizes";
import type { SeatToken } from "@/lib/seats/tokens";

interface Made {
  id: string;
  token: string;
}

interface SeatTokensProps {
  tokens: SeatToken[];
  /** This game's address in the API. */
  url: string;
  create: FormAction<Made>;
  revoke: FormAction;
}

/** A member's own tokens. A new one is shown until the page is left, and can't be had again. */
export function SeatTokens({ tokens, url, create, revoke }: SeatTokensProps) {
  const {
    formProps,
    busy,
    problem,
    value: made,
  } = useFormAction(create, {
    onDone: (form) => form.reset(),
  });

  return (
    <>
      <p className="text-soft">
        A token lets a program read and do all that you can in this game, secrets included. It ends
        when you revoke it or leave your seat.
      </p>
      {tokens.length > 0 && (
        <ul aria-label="Your tokens" className="divide-y divide-line">
          {tokens.map((token) => (
            <li key={token.id} className="space-y-2 py-2">
              <ActionForm
                action={revoke}
                className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2"
              >
                <input type="hidden" name="id" value={token.id} />
                <p className="min-w-0 flex-1 wrap-anywhere">
                  {token.name}
                  <span className="block text-sm text-soft">
                    Made <When at={token.createdAt} />
                  </span>
                </p>
                <Submit look="plain" small aria-label={`Revoke ${token.name}`}>
                  Revoke
                </Submit>
              </ActionForm>
              {made?.id === token.id && <NewToken token={made.token} url={url} />}
            </li>
          ))}
        </ul>
      )}
      <form {...formProps} className="space-y-3">
        <TextField name="name" label="What is the token for?" required maxLength={MAX_LABEL} />
        {problem}
        <Button type="submit" busy={busy}>
          Make a token
        </Button>
      </form>
      <p className="text-sm text-soft">
        The routes are described in{" "}
        <a href="/api/v1/openapi.json" className="link">
          OpenAPI
        </a>
        .
      </p>
    </>
  );
}

function NewToken({ token, url }: { token: string; url: string }) {
  return (
    <Note>
      <div className="space-y-2 py-1">
        <p role="status">Copy it now: Vigil can’t show it again.</p>
        <CopyLink label="Your new token" url={token} />
        <p className="text-sm text-soft">To try it in a terminal:</p>
        <CopyLink
          label="A command that uses it"
          url={`curl -H "Authorization: Bearer ${token}" ${url}`}
        />
      </div>
    </Note>
  );
}
