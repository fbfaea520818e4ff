export type RefusalCode =
  | 'invalid'
  | 'signed-out'
  | 'forbidden'
  | 'not-found'
  /** The records no longer allow it, usually because someone else got there first. */
  | 'conflict'
  | 'email-taken'
  | 'too-frequent'
  /** A provider did not answer. Nothing changed, and the same call may be repeated. */
  | 'unavailable';

/** An expected "no". Its message is Spanish and safe to show; `fields` places it beside inputs. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly fields: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }
}

export const invalidField = (field: string, message: string) =>
  new Refusal('invalid', message, { [field]: message });
