"use client";

import type { ComponentProps } from "react";
import { useFormStatus } from "react-dom";
import { Button } from "./button";

/** A submit button that shows when its form is on its way, such as inside an `ActionForm`. */
export function Submit(props: ComponentProps<typeof Button>) {
  const { pending } = useFormStatus();
  return <Button look="primary" {...props} type="submit" busy={pending} />;
}
