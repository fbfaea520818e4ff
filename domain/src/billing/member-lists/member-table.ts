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
import { formatDay } from '../../shared/calendar/format';
import { formatCuil } from '../../shared/identifiers/cuil';
import { moneyCell } from '../../shared/tables/money-cell';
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

const HEADINGS = [
  'Apellido',
  'Nombre',
  'CUIL',
  'Correo electrónico',
  'Teléfono',
  'Código de referencia',
  'Póliza',
  'Plan',
  'Estado',
  DUE_DATE,
  COVERED_THROUGH,
  'Deuda',
  'Cuotas adeudadas',
  'Puede pagar hasta',
  'Pago en revisión',
  'Débito automático',
  'Productor',
];

const dayCell = (day: Day | null | undefined) => (day ? formatDay(day) : '');
const yesOrNo = (isSo: boolean) => (isSo ? 'Sí' : 'No');

function rowOf(member: ListedMember, prices: PriceList, today: Day): string[] {
  const { term, inReview } = member.membership;
  const standing = standingOn(member.membership, today);
  const debt = arrearsOf(member, prices, today);
  return [
    member.lastName,
    member.firstName,
    formatCuil(member.cuil),
    member.email,
    phoneCell(member.phone),
    member.referenceCode,
    term?.policyNumber ?? '',
    'plan' in standing ? planLabel(standing.plan) : '',
    STATE_NAMES[standing.state],
    dayCell(term && dueDateOf(term)),
    dayCell(term && coveredThroughOf(term, today)),
    moneyCell(debt?.amount ?? 0),
    String(debt?.premiums ?? 0),
    dayCell(debt?.lastDay),
    yesOrNo(inReview),
    yesOrNo(member.debit?.status === 'authorized'),
    member.producer?.name ?? '',
  ];
}

const { compare } = new Intl.Collator('es');

/** The headings, then the members by surname. */
export const memberTable = (members: ListedMember[], prices: PriceList, today: Day) => [
  HEADINGS,
  ...members
    .toSorted((a, b) => compare(a.lastName, b.lastName) || compare(a.firstName, b.firstName))
    .map((member) => rowOf(member, prices, today)),
];
