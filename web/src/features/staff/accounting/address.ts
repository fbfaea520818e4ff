// What the screen shows is all in its address, so that every figure is a plain link.
import { MEASURES, type Measure } from '@cobijo/domain/billing/accounting/measures';
import type { Group } from '@cobijo/domain/billing/accounting/queries';
import { PAYMENT_METHOD_NAMES, type PaymentMethod } from '@cobijo/domain/billing/ledger/records';
import { PLAN_IDS } from '@cobijo/domain/catalogue/plans';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { MONTH_PARAMETER } from '@cobijo/domain/shared/site-routes';

export const TAB_PARAMETER = 'ver';
export type Tab = 'cierre' | 'cobros' | 'cuentas' | 'aseguradora' | 'asientos';

/** Which of a month's entries to list. */
export type Selection = 'all' | 'late' | { measure: Measure; group: Group | null };

// Not `plan` or `productor`, which every page of the site takes as a visitor's choice.
const GROUP_PARAMETERS = { method: 'medio', planId: 'del-plan', producerId: 'del-productor' };
const NONE = 'ninguno';
const PAYMENT_METHODS = Object.keys(PAYMENT_METHOD_NAMES) as PaymentMethod[];

export const tabAddress = (month: Month, tab: Tab) =>
  `?${MONTH_PARAMETER}=${month}&${TAB_PARAMETER}=${tab}`;

export function entriesAddress(month: Month, selection: Selection): string {
  const all = tabAddress(month, 'asientos');
  if (selection === 'all') return all;
  if (selection === 'late') return `${all}&tardios=si`;
  const group = Object.entries(selection.group ?? {}).map(
    ([field, value]) =>
      `&${GROUP_PARAMETERS[field as keyof typeof GROUP_PARAMETERS]}=${value ?? NONE}`,
  );
  return `${all}&cuenta=${selection.measure}${group.join('')}`;
}

function groupIn(parameters: URLSearchParams): Group | null {
  const valueOf = <Value extends string>(name: string, known: readonly Value[]) =>
    parameters.get(name) === NONE ? null : known.find((each) => each === parameters.get(name));
  const method = valueOf(GROUP_PARAMETERS.method, PAYMENT_METHODS);
  if (method !== undefined) return { method };
  const planId = valueOf(GROUP_PARAMETERS.planId, PLAN_IDS);
  if (planId !== undefined) return { planId };
  const producerId = parameters.get(GROUP_PARAMETERS.producerId) ?? '';
  if (!ID_PATTERN.test(producerId)) return null;
  return { producerId: producerId === NONE ? null : producerId };
}

/** What it cannot understand is left out, and the list's heading says what it does show. */
export function selectionIn(parameters: URLSearchParams): Selection {
  if (parameters.has('tardios')) return 'late';
  const measure = MEASURES.find((each) => each === parameters.get('cuenta'));
  return measure ? { measure, group: groupIn(parameters) } : 'all';
}
