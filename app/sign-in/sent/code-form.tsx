"use client";

import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { useFormAction } from "@/components/ui/use-form-action";
import type { Journey } from "@/lib/accounts/sign-in-paths";
import { enterCode } from "../actions";
import { DestinationField } from "../destination";

/** It asks for the address too, if the mail was asked for somewhere else. */
export function CodeForm({ next, address, isMain }: Journey & { isMain: boolean }) {
  const { formProps, busy, problem, typed } = useFormAction(enterCode);
  return (
    <form {...formProps} className="space-y-4">
      <DestinationField next={next} />
      {address ? (
        <input type="hidden" name="address" value={address} />
      ) : (
        <TextField
          name="address"
          label="Your mail address"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          defaultValue={typed}
          required
        />
      )}
      <TextField
        name="code"
        label="The code in the mail"
        inputMode="numeric"
        autoComplete="one-time-code"
        className="control text-2xl tracking-widest tabular-nums"
        required
      />
      {problem}
      <Button type="submit" look={isMain ? "primary" : "plain"} busy={busy} className="w-full">
        Sign in
      </Button>
    </form>
  );
}
