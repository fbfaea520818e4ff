import { planLabel } from '../../catalogue/plan-label';
import type { PriceList } from '../../catalogue/prices';
import {
  COVERED_THROUGH,
  coveredThroughOf,
  DUE_DATE,
  dueDateOf,
} from '../../membership/cover-dates';
import { standingOn } from '../../membership/standing';
import { STATE_NAMES } from '../../membership/states';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatCuil } from '../../shared/identifiers/cuil';
import type { Column } from '../../shared/tables/columns';
import { phoneCell } from '../../shared/tables/phone-cell';
import { arrearsOf } from '../arrears/debt';

/** All that is read of each member. Nothing of their family or their declarations is among it. */
export const LISTED_FIELDS = [
  'firstName',
  'lastName',
  'cuil',
  'birthDate',
  'email',
  'phone',
  'referenceCode',
  'producer',
  'debit',
  'membership',
] as const;

export type ListedMember = Pick<Member, (typeof LISTED_FIELDS)[number]>;

/** A member, with their standing and their debt on a day. */
export const memberRowOf = (member: ListedMember, prices: PriceList, today: Day) => ({
  ...member,
  ...member.membership,
  today,
  standing: standingOn(member.membership, today),
  debt: arrearsOf(member, prices, today),
});

const yesOrNo = (isSo: boolean) => (isSo ? 'Sí' : 'No');

export const MEMBER_COLUMNS: Column<ReturnType<typeof memberRowOf>>[] = [
  { heading: 'Apellido', width: 22, valueOf: ({ lastName }) => lastName },
  { heading: 'Nombre', width: 22, valueOf: ({ firstName }) => firstName },
  { heading: 'CUIL', width: 15, valueOf: ({ cuil }) => formatCuil(cuil) },
  { heading: 'Correo electrónico', width: 32, valueOf: ({ email }) => email },
  { heading: 'Teléfono', width: 22, valueOf: ({ phone }) => phoneCell(phone) },
  { heading: 'Código de referencia', width: 20, valueOf: ({ referenceCode }) => referenceCode },
  { heading: 'Póliza', width: 14, valueOf: ({ term }) => term?.policyNumber ?? null },
  {
    heading: 'Plan',
    width: 26,
    valueOf: ({ standing }) => ('plan' in standing ? planLabel(standing.plan) : null),
  },
  { heading: 'Estado', width: 18, valueOf: ({ standing }) => STATE_NAMES[standing.state] },
  { heading: DUE_DATE, width: 14, kind: 'day', valueOf: ({ term }) => term && dueDateOf(term) },
  {
    heading: COVERED_THROUGH,
    width: 16,
    kind: 'day',
    valueOf: ({ term, today }) => term && coveredThroughOf(term, today),
  },
  { heading: 'Deuda', width: 14, kind: 'money', valueOf: ({ debt }) => debt?.amount ?? 0 },
  {
    heading: 'Cuotas adeudadas',
    width: 18,
    kind: 'number',
    valueOf: ({ debt }) => debt?.premiums ?? 0,
  },
  {
    heading: 'Puede pagar hasta',
    width: 18,
    kind: 'day',
    valueOf: ({ debt }) => debt?.lastDay ?? null,
  },
  { heading: 'Pago en revisión', width: 16, valueOf: ({ inReview }) => yesOrNo(inReview) },
  {
    heading: 'Débito automático',
    width: 18,
    valueOf: ({ debit }) => yesOrNo(debit?.status === 'authorized'),
  },
  { heading: 'Productor', width: 26, valueOf: ({ producer }) => producer?.name ?? null },
];
