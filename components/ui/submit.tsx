"use client";

import type { ComponentProps } from "react";
import { useFormStatus } from "react-dom";
import { Button } from "./button";

/** The button of a form whose `action` is a server action. */
export function Submit(props: ComponentProps<typeof Button>) {
  const { pending } = useFormStatus();
  return <Button look="primary" {...props} type="submit" busy={pending} disabled={pending} />;
}
