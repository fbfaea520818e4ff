import { PLANS } from '../../catalogue/plans';
import { STATE_NAMES } from '../../membership/states';
import { RELATION_NAMES } from '../../people/members/relative';
import { formatCuil } from '../../shared/identifiers/cuil';
import { siteRoutes } from '../../shared/site-routes';
import { phoneCell } from '../../shared/tables/phone-cell';
import type { Enrolment } from './enrolment';

export interface Column {
  heading: string;
  /** In characters. */
  width: number;
  /** Text, unless given. */
  kind?: 'day' | 'link';
  valueOf: (enrolment: Enrolment) => string;
}

export const enrolmentColumns = (siteUrl: string): Column[] => [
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

/** Added at the end, so that the other columns keep their places. */
export const FAMILY_COLUMNS: Column[] = [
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
  {
    heading: 'Fecha de ingreso',
    width: 16,
    kind: 'day',
    valueOf: ({ enteredOn }) => enteredOn ?? '',
  },
];
