import { currentUser } from "@/app/_request/session";
import { StepLink } from "@/app/sign-in/destination";
import { SignInForm } from "@/app/sign-in/form";
import { ActionForm, Form } from "@/components/ui/form";
import { passAdmits } from "@/lib/accounts/join-by-pass";
import { nameFromAddress } from "@/lib/accounts/profile";
import { liveServices } from "@/lib/platform/services";
import type { Welcome } from "@/lib/seats/invitation-page";
import { invitationPath } from "@/lib/seats/invitations";
import { join, joinAsNewcomer, switchAccount } from "./actions";

interface WayInProps {
  token: string;
  /** The second secret in a mailed invitation's link, or "". */
  pass: string;
  welcome: Welcome;
}

/** What a visitor does to accept an invitation: take the seat, or first sign in. */
export function WayIn(props: WayInProps) {
  const { character, isWatching } = props.welcome;
  return (
    <>
      {character && (
        <p>
          You would take over a seat, and play <bdi className="font-semibold">{character}</bdi>.
        </p>
      )}
      {isWatching && <p>You are watching this game. Take a seat to play in it.</p>}
      <NextStep {...props} />
    </>
  );
}

async function NextStep({ token, pass, welcome }: WayInProps) {
  const { role, email } = welcome;
  const user = await currentUser();
  const here = invitationPath({ token });
  const seatForm = (action: typeof join, name: string) => (
    <Form
      layout="one-field"
      action={action}
      field={{ name: "name", label: "Your name at the table", defaultValue: name }}
      submit={role === "player" ? "Take a seat" : "Watch the game"}
    >
      <input type="hidden" name="token" value={token} />
      <input type="hidden" name="pass" value={pass} />
    </Form>
  );

  if (user) {
    return (
      <>
        {seatForm(join, user.name ?? "")}
        <SignedInAs email={user.email} token={token} pass={pass} />
      </>
    );
  }
  if (email && (await passAdmits(liveServices(), { token, pass }))) {
    return (
      <>
        {seatForm(joinAsNewcomer, nameFromAddress(email))}
        <p className="text-soft">
          This makes you an account, as <Address>{email}</Address>. Not you, or have one already?{" "}
          <StepLink to="address" next={here}>
            Use another address
          </StepLink>
          .
        </p>
      </>
    );
  }
  return (
    <>
      <p>First, sign in. There is no password, and you come straight back here.</p>
      <SignInForm next={here} address={email ?? undefined} />
    </>
  );
}

/** Under an invitation that admits nobody. Its reader may have a seat, on another account or device. */
export async function WayBack({ token }: { token: string }) {
  const user = await currentUser();
  if (user) return <SignedInAs email={user.email} token={token} pass="" />;
  return (
    <p className="text-soft">
      Already have a seat?{" "}
      <StepLink to="address" next={invitationPath({ token })}>
        Sign in to reach it
      </StepLink>
      .
    </p>
  );
}

function SignedInAs({ email, token, pass }: { email: string; token: string; pass: string }) {
  return (
    <ActionForm action={switchAccount} className="text-soft">
      <input type="hidden" name="token" value={token} />
      <input type="hidden" name="pass" value={pass} />
      You are signed in as <Address>{email}</Address>.{" "}
      <button type="submit" className="link min-h-6">
        Not you? Sign out
      </button>
    </ActionForm>
  );
}

function Address({ children }: { children: string }) {
  return <strong className="wrap-anywhere text-ink">{children}</strong>;
}
