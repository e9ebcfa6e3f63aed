import type { Settings } from "./settings";

/** An address proves who someone is, since an account gets one only by answering mail to it. */
export function isOperator({ operators }: Settings, email: string): boolean {
  return operators.includes(email);
}
