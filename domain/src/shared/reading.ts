/** What a reader of typed text gives back: the canonical value, or the cause of refusing it. */
export type Reading<Value, Cause extends string> =
  | { ok: true; value: Value }
  | { ok: false; error: Cause };

export const accept = <Value>(value: Value) => ({ ok: true, value }) as const;
export const reject = <Cause extends string>(error: Cause) => ({ ok: false, error }) as const;
