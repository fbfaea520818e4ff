/** What one detail of an audit entry can hold. Never a secret, and never health data. */
export type AuditValue = string | number | boolean | null;

/**
 * Who a detail is about, which decides what an erasure and a data download do with it:
 * - `impersonal` names nobody. It is in the member's download, and stays after their erasure.
 * - `personal` is in the member's download, and is removed by their erasure.
 * - `staff-only` is not in the download, and is removed by an erasure.
 */
export type Privacy = 'impersonal' | 'personal' | 'staff-only';

export interface AuditDetail<Value extends AuditValue | undefined = AuditValue | undefined> {
  privacy: Privacy;
  /** The words that staff read, or null for a detail that is not worth showing. */
  describe(value: Value): string | null;
}

const detailWith =
  (privacy: Privacy) =>
  <Value extends AuditValue = string>(
    describe: (value: Value) => string | null = () => null,
  ): AuditDetail<NoInfer<Value>> => ({ privacy, describe });

export const impersonal = detailWith('impersonal');
export const personal = detailWith('personal');
export const staffOnly = detailWith('staff-only');

/** The same detail, for an event that does not always have it. */
export const optional = <Value extends AuditValue>(detail: AuditDetail<Value>) =>
  detail as AuditDetail<Value | undefined>;

type Details = Record<string, AuditDetail>;
type NoDetails = Record<string, never>;

export interface AuditEvent<Declared extends Details = Details> {
  title: string;
  /** In the order in which staff read them. */
  details: Declared;
}

export const auditEvent = <Declared extends Details = NoDetails>(
  title: string,
  details?: Declared,
): AuditEvent<NoInfer<Declared>> => ({ title, details: details ?? ({} as Declared) });

type ValueOf<Detail> = Detail extends AuditDetail<infer Value> ? Value : never;

type OptionalKeys<Declared> = {
  [Key in keyof Declared]: undefined extends ValueOf<Declared[Key]> ? Key : never;
}[keyof Declared];

/** What whoever records an event must give. */
export type PayloadOf<Event> =
  Event extends AuditEvent<infer Declared>
    ? Declared extends NoDetails
      ? NoDetails
      : { [Key in Exclude<keyof Declared, OptionalKeys<Declared>>]: ValueOf<Declared[Key]> } & {
          [Key in OptionalKeys<Declared>]?: Exclude<ValueOf<Declared[Key]>, undefined>;
        }
    : never;
