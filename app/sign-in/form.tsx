import { Form } from "@/components/ui/form";
import type { Journey } from "@/lib/accounts/sign-in-paths";
import { requestLink } from "./actions";
import { DestinationField } from "./destination";

export function SignInForm({ next, address }: Journey) {
  return (
    <Form
      layout="one-field"
      action={requestLink}
      field={{
        name: "address",
        label: "Your mail address",
        inputMode: "email",
        autoComplete: "email",
        autoCapitalize: "none",
        defaultValue: address,
      }}
      submit="Mail me a link"
    >
      <DestinationField next={next} />
    </Form>
  );
}
