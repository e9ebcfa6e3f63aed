import { Form } from "@/components/ui/form";
import { requestLink } from "./actions";

export function SignInForm({ next, address }: { next: string; address?: string }) {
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
      <input type="hidden" name="next" value={next} />
    </Form>
  );
}
