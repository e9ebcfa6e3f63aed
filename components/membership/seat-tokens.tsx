"use client";

import { useState, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-link";
import { TextField } from "@/components/ui/field";
import { Note, Problem } from "@/components/ui/notice";
import { When } from "@/components/ui/when";
import { MAX_LABEL } from "@/lib/engine/sizes";
import type { Result } from "@/lib/platform/result";
import type { SeatToken } from "@/lib/seats/tokens";

interface Made {
  id: string;
  token: string;
}

interface SeatTokensProps {
  tokens: SeatToken[];
  /** This game's address in the API. */
  url: string;
  create(name: string): Promise<Result<Made>>;
  revoke(id: string): Promise<Result>;
}

/** A member's own tokens. A new one is shown until the page is left, and can't be had again. */
export function SeatTokens({ tokens, url, create, revoke }: SeatTokensProps) {
  const [name, setName] = useState("");
  const [made, setMade] = useState<Made | null>(null);
  const [problem, setProblem] = useState("");
  const [busy, startTransition] = useTransition();

  function attempt<Value>(ask: () => Promise<Result<Value>>, onDone?: (value: Value) => void) {
    if (busy) return;
    startTransition(async () => {
      const result = await ask().catch(() => null);
      if (result?.ok) onDone?.(result.value);
      setProblem(result?.ok ? "" : (result?.message ?? "Vigil didn't answer. Try again."));
    });
  }

  function show(token: Made): void {
    setMade(token);
    setName("");
  }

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
              <div className="flex items-center justify-between gap-3">
                <p className="min-w-0 wrap-anywhere">
                  {token.name}
                  <span className="block text-sm text-soft">
                    Made <When at={token.createdAt} />
                  </span>
                </p>
                <Button
                  small
                  aria-label={`Revoke ${token.name}`}
                  onClick={() => attempt(() => revoke(token.id))}
                >
                  Revoke
                </Button>
              </div>
              {made?.id === token.id && <NewToken token={made.token} url={url} />}
            </li>
          ))}
        </ul>
      )}
      <form
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(() => create(name), show);
        }}
      >
        <TextField
          label="What is the token for?"
          required
          maxLength={MAX_LABEL}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Problem>{problem}</Problem>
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
