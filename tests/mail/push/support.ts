import { afterAll, beforeAll } from "vitest";
import { pushTransport } from "@/lib/mail/push/transport";
import { startPushService, type TestPushService } from "@/scripts/rig/push-service";
import { addDevice } from "../../support/push";
import { postOffice } from "../post-office";

/** `postOffice` with a push service. Ana has a phone, and the opening's mail is forgotten. */
export function pushOffice() {
  const openOffice = postOffice();
  let push: TestPushService;
  beforeAll(async () => void (push = await startPushService()));
  afterAll(() => push.stop());

  return async function open(title?: string) {
    push.accept();
    const office = await openOffice(push.settings, title);
    const { services, ana } = office;
    await office.skipOpening();
    const phone = await addDevice(services, push, ana, "Ana's phone");
    const transport = (timeoutMs?: number) =>
      pushTransport(services.settings.pushKeys!, push.fetch, timeoutMs);

    /** Drains the outbox, and returns what arrived because of it. */
    async function drain(timeoutMs?: number) {
      const before = push.received.length;
      const mails = await office.drain({ transports: { push: transport(timeoutMs) } });
      const pushes = push.received.slice(before);
      return {
        pushes,
        bodies: pushes.map(({ notice }) => notice.body),
        subjects: mails
          .filter(({ recipients }) => recipients.includes(ana.email))
          .map(({ subject = "" }) => subject.replace(/^.*?: /, "")),
      };
    }

    const turn = await office.turnOf(ana);
    const oweTurn = () => office.owe(ana, { kind: "turn", turnId: turn.id });
    return { ...office, push, phone, transport, drain, oweTurn };
  };
}
