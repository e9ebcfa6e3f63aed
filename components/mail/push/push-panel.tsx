"use client";

import { Button } from "@/components/ui/button";
import { CheckField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import type { FormAction } from "@/components/ui/use-form-action";
import { BLOCKED } from "./browser";
import { HomeScreenSteps } from "./home-screen";
import { usePushDevice } from "./use-device";

interface PushPanelProps {
  serverKey: string;
  isSubscribed: boolean;
  pushFirst: { isChosen: boolean; hours: number; action: FormAction };
}

export function PushPanel({ serverKey, isSubscribed, pushFirst }: PushPanelProps) {
  const { support, isOn, busy, said, problem, take } = usePushDevice(serverKey, isSubscribed);
  return (
    <Panel id="notifications" title="Notifications on this device">
      <p className="text-soft">
        For turns, mentions and whispers, as each game’s mail settings allow. They never show what a
        post says.
      </p>
      <noscript>Turning them on or off needs JavaScript.</noscript>
      {support === "needs-home-screen" && <HomeScreenSteps />}
      {support === "unable" && <p>This browser can’t show them. Mail still comes.</p>}
      {support === "blocked" && !problem && <p>{BLOCKED}</p>}
      {support === "able" && (
        <div className="flex flex-wrap gap-2">
          <Button
            busy={busy === "on" || busy === "test"}
            onClick={() => take(isOn ? "test" : "on")}
          >
            {isOn ? "Send a test" : "Turn on notifications"}
          </Button>
          {isOn && (
            <Button look="quiet" busy={busy === "off"} onClick={() => take("off")}>
              Turn off
            </Button>
          )}
        </div>
      )}
      {problem}
      <p role="status" className="text-sm text-soft empty:sr-only">
        {said}
      </p>
      {(isOn || pushFirst.isChosen) && (
        <div className="border-t border-line pt-2">
          <Form action={pushFirst.action} layout="compact" submit="Save choice" done="Saved.">
            <CheckField
              name="isPushFirst"
              defaultChecked={pushFirst.isChosen}
              label="Notify me first, and mail me later"
              hint={`In all your games, mail comes only if the turn is still open, or the post unread, after ${pushFirst.hours} hours. Reminders are always mailed.`}
            />
          </Form>
        </div>
      )}
    </Panel>
  );
}
