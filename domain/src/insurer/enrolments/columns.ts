import { premiumInForce } from '../../billing/prices/member-prices';
import { PLANS } from '../../catalogue/plans';
import { BILLING_NAMES, type PriceList } from '../../catalogue/prices';
import { STATE_NAMES } from '../../membership/states';
import { RELATION_NAMES } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { formatCuil } from '../../shared/identifiers/cuil';
import { siteRoutes } from '../../shared/site-routes';
import type { Column } from '../../shared/tables/columns';
import { phoneCell } from '../../shared/tables/phone-cell';
import type { Enrolment } from './enrolment';

const personColumns = (siteUrl: string): Column<Enrolment>[] => [
  { heading: 'CUIL', width: 15, valueOf: ({ cuil }) => formatCuil(cuil) },
  { heading: 'Nombre', width: 22, valueOf: ({ firstName }) => firstName },
  { heading: 'Apellido', width: 22, valueOf: ({ lastName }) => lastName },
  { heading: 'Correo electrónico', width: 32, valueOf: ({ email }) => email },
  { heading: 'Ciudad', width: 22, valueOf: ({ city }) => city },
  { heading: 'País', width: 12, valueOf: ({ country }) => country },
  { heading: 'Domicilio', width: 32, valueOf: ({ address }) => address },
  { heading: 'Teléfono', width: 22, valueOf: ({ phone }) => phoneCell(phone) },
  { heading: 'Fecha de nacimiento', width: 20, kind: 'day', valueOf: ({ birthDate }) => birthDate },
  { heading: 'Plan', width: 16, valueOf: ({ planId }) => PLANS[planId].title },
  { heading: 'Fecha de cobro', width: 16, kind: 'day', valueOf: ({ chargeDate }) => chargeDate },
  { heading: 'Estado', width: 11, valueOf: ({ state }) => STATE_NAMES[state] },
  {
    heading: 'Declaración jurada',
    width: 70,
    kind: 'link',
    valueOf: ({ id }) => `${siteUrl}${siteRoutes.adminUsers}/${id}`,
  },
];

const FAMILY_COLUMNS: Column<Enrolment>[] = [
  {
    heading: 'Vínculo',
    width: 22,
    valueOf: ({ tie }) => (tie ? RELATION_NAMES[tie.relation] : 'Titular'),
  },
  {
    heading: 'CUIL del titular',
    width: 16,
    valueOf: ({ tie, cuil }) => formatCuil(tie?.holderCuil ?? cuil),
  },
];

const policyColumns = (prices: PriceList, today: Day): Column<Enrolment>[] => [
  {
    heading: 'Fecha de ingreso',
    width: 16,
    kind: 'day',
    valueOf: ({ enteredOn }) => enteredOn ?? '',
  },
  { heading: 'Póliza', width: 14, valueOf: ({ policyNumber }) => policyNumber },
  { heading: 'Fecha de baja', width: 16, kind: 'day', valueOf: ({ endsOn }) => endsOn ?? '' },
  // The holder's premium pays for the family, so it is on that row alone and the column adds up.
  {
    heading: 'Premio',
    width: 14,
    kind: 'money',
    valueOf: (row) => (row.tie ? null : premiumInForce(row, prices, today)),
  },
  {
    heading: 'Facturación',
    width: 12,
    valueOf: ({ tie, billing }) => (tie ? '' : BILLING_NAMES[billing]),
  },
];

interface ColumnOptions {
  siteUrl: string;
  prices: PriceList;
  today: Day;
  addsFamily: boolean;
}

/** A new column goes last, so that a program that reads the others finds them in their places. */
export const enrolmentColumns = ({ siteUrl, prices, today, addsFamily }: ColumnOptions) => [
  ...personColumns(siteUrl),
  ...(addsFamily ? FAMILY_COLUMNS : []),
  ...policyColumns(prices, today),
];
