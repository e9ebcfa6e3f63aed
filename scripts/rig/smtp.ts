import { EventEmitter, once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { simpleParser, type ParsedMail } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A parsed mail, with the addresses that its envelope named. */
export type ReceivedMail = ParsedMail & { recipients: string[] };

/** Where a refusal is given: at the login, at a recipient, or once the message has been sent. */
type Stage = "login" | "recipient" | "message";

export interface TestSmtp {
  /** A value for SMTP_URL. Add any user and password to it to make a client log in. */
  url: string;
  /** Every mail accepted so far, oldest first. */
  received: ReceivedMail[];
  /** For each login so far, whether its password was encrypted. */
  logins: boolean[];
  /** The oldest matching mail that no earlier call returned, waiting for one if need be. */
  waitFor(matches: (mail: ReceivedMail) => boolean, timeoutMs?: number): Promise<ReceivedMail>;
  /** Answers with this code until `accept()`: to everyone, or only for the address `to`. */
  refuse(code: number, options?: { at?: Stage; to?: string; says?: string }): void;
  /** Until `accept()`, keeps each mail but drops the connection before confirming it. */
  hangUp(): void;
  /** Until `accept()`, keeps each mail and never answers. */
  stall(): void;
  accept(): void;
  stop(): Promise<void>;
  /** Listens again, on the same port, after `stop()`. */
  start(): Promise<void>;
}

/**
 * A real SMTP server on loopback. The caller stops it. With `tls`, its certificate is one that no
 * client trusts.
 */
export async function startSmtp(tls?: "starttls" | "implicit"): Promise<TestSmtp> {
  const received: ReceivedMail[] = [];
  const logins: boolean[] = [];
  const returned = new Set<ReceivedMail>();
  const arrivals = new EventEmitter().setMaxListeners(0);
  let refusal: { code: number; at: Stage; to?: string; says: string } | undefined;
  let afterMail: "answer" | "hang up" | "stall" = "answer";
  const sockets = new Map<number | undefined, Socket>();
  let server: SMTPServer | undefined;
  let port = 0;

  function refusalAt(stage: Stage, recipients: string[]) {
    if (refusal?.at !== stage || (refusal.to && !recipients.includes(refusal.to))) return null;
    return Object.assign(new Error(refusal.says), { responseCode: refusal.code });
  }

  async function start() {
    server = new SMTPServer({
      authOptional: true,
      allowInsecureAuth: true,
      secure: tls === "implicit",
      disabledCommands: tls ? [] : ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth(auth, session, done) {
        logins.push(session.secure);
        done(refusalAt("login", []), { user: auth.username });
      },
      onRcptTo: ({ address }, _session, done) => done(refusalAt("recipient", [address])),
      onData(stream, session, done) {
        const recipients = session.envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then((mail) => {
          const error = refusalAt("message", recipients);
          if (!error) received.push(Object.assign(mail, { recipients }));
          arrivals.emit("mail");
          if (afterMail === "hang up") sockets.get(session.remotePort)?.destroy();
          if (afterMail !== "stall") done(error);
        }, done);
      },
    });
    // A client that disconnects mid-conversation emits an error, which must not end this process.
    server.on("error", () => undefined);
    const listener = server.listen(port, "127.0.0.1");
    listener.on("connection", (socket: Socket) => {
      const { remotePort } = socket;
      sockets.set(remotePort, socket.setNoDelay());
      socket.on("close", () => sockets.delete(remotePort));
    });
    await once(listener, "listening");
    port = (listener.address() as AddressInfo).port;
  }

  async function stop() {
    const running = server;
    server = undefined;
    if (running) await new Promise<void>((resolve) => running.close(resolve));
  }

  async function waitFor(matches: (mail: ReceivedMail) => boolean, timeoutMs = 60_000) {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const mail = received.find((each) => !returned.has(each) && matches(each));
      if (mail) {
        returned.add(mail);
        return mail;
      }
      await once(arrivals, "mail", { signal }).catch(() => {
        const seen = received.map((each) => `\n  ${each.recipients.join()}: ${each.subject}`);
        throw new Error(`No matching mail arrived. Received:${seen.join("") || " nothing"}`);
      });
    }
  }

  await start();
  return {
    url: `${tls === "implicit" ? "smtps" : "smtp"}://127.0.0.1:${port}`,
    received,
    logins,
    waitFor,
    refuse(code, { at = code === 535 ? "login" : "recipient", to, says } = {}) {
      refusal = { code, at, to, says: says ?? "Refused by the test server" };
    },
    hangUp() {
      afterMail = "hang up";
    },
    stall() {
      afterMail = "stall";
    },
    accept() {
      afterMail = "answer";
      refusal = undefined;
    },
    stop,
    start,
  };
}
