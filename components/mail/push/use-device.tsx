import { useRef, useState, type ReactNode } from "react";
import { FormProblem } from "@/components/ui/form-problem";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import type { Result } from "@/lib/platform/result";
import { pushSupport, sendTest, turnOff, turnOn, type Support } from "./browser";

type Step = "on" | "off" | "test";

interface PushDevice {
  /** `null` on the server and during hydration. */
  support: Support | null;
  isOn: boolean;
  /** The step that is under way. */
  busy: Step | null;
  /** What the last step did, if it worked. */
  said: string | null;
  problem: ReactNode;
  take(step: Step): void;
}

const SAID: Record<Step, string> = {
  on: "Notifications are on for this device.",
  off: "Notifications are off for this device.",
  test: "Sent. If nothing shows, look at this device’s own notification settings.",
};

/** Turns this browser's notifications on or off, or tests them, one step at a time. */
export function usePushDevice(serverKey: string, isSubscribed: boolean): PushDevice {
  const support = useFromBrowser(pushSupport);
  const isAllowed = useFromBrowser(
    () => support === "able" && Notification.permission === "granted",
  );
  const [isOn, setOn] = useState(isSubscribed);
  const [busy, setBusy] = useState<Step | null>(null);
  const [last, setLast] = useState<{ step: Step; result: Result } | null>(null);
  const isUnderWay = useRef(false);

  async function take(step: Step): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setBusy(step);
    setLast(null);
    const result = await { on: () => turnOn(serverKey), off: turnOff, test: sendTest }[step]();
    if (result.ok) setOn(step !== "off");
    else if (result.code === "refused") setOn(false);
    setLast({ step, result });
    setBusy(null);
    isUnderWay.current = false;
  }

  return {
    support,
    isOn: isOn && isAllowed === true,
    busy,
    said: last?.result.ok ? SAID[last.step] : null,
    problem: last?.result.ok === false && <FormProblem of={last.result} />,
    take: (step) => void take(step),
  };
}
