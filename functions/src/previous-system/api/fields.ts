import type { Day } from '@cobijo/domain/shared/calendar/days';
import { findPlan } from '@cobijo/domain/catalogue/find-plan';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { settings } from '@cobijo/domain/shared/settings';
import type { Schema } from 'yup';
import type { Body } from './read-body';

type Fields = Body['fields'];

export const PRODUCT = `${settings.productTag}_plus`;
export const STATUS_FIELD = `status_${PRODUCT}`;
export const PLAN_FIELD = `nombre_plan_${PRODUCT}`;
export const CHARGE_DATE_FIELD = `fecha_cobro_${PRODUCT}`;

/** How old clients are told that there is no plan, CUIL or producer. */
export const NONE = '0';
const NOTHING = new Set([NONE, '', 'null', 'undefined']);

/** The first of these fields that holds something. */
export const given = (fields: Fields, ...names: string[]) =>
  names.map((name) => fields[name]?.trim() ?? '').find((value) => !NOTHING.has(value));

/**
 * Parses with one of the product's own schemas. `names` gives the old name of each of its fields,
 * which a refusal then starts with, since an old form has no place for errors beside its inputs.
 */
export function parseFields<Value>(
  schema: Schema<Value>,
  fields: Fields,
  names: Partial<Record<keyof Value & string, string>>,
): Value {
  const pairs = Object.entries(names) as [ours: string, theirs: string][];
  const input = Object.fromEntries(
    // A password means exactly what was typed.
    pairs.map(([ours, theirs]) => [
      ours,
      ours === 'password' ? fields[theirs] : given(fields, theirs),
    ]),
  );
  try {
    return parseInput(schema, input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = pairs.flatMap(([ours, theirs]) => {
      const problem = error.fields[ours];
      return problem ? [`${theirs}: ${problem}.`] : [];
    });
    throw new Refusal('invalid', problems.join(' ') || error.message);
  }
}

export function planIn(fields: Fields, ...names: string[]): PlanId | null {
  const title = given(fields, ...names);
  if (!title) return null;
  const plan = findPlan(title);
  if (!plan) throw invalidField('plan', 'Ese plan no existe.');
  return plan.id;
}

/** The old client says so as soon as it shows its success page. It is only a reason to look. */
export const claimsPayment = (fields: Fields) => given(fields, STATUS_FIELD, 'status') === '1';

/** The last instant of a day in Buenos Aires, which old clients compare with their clock. */
export const endOf = (day: Day) => new Date(`${day}T23:59:59.999-03:00`).toISOString();
