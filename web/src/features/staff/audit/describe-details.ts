import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { REVERSAL_NAMES } from '@cobijo/domain/billing/ledger/records';
import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { ENDING_NAMES } from '@cobijo/domain/membership/ending';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { formatRate } from '@cobijo/domain/producers/commission';
import type { AuditDetails } from '@cobijo/domain/registry/audit/records';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { jobTitle } from '@/shared/staff/job-texts';

const FIELD_NAMES = {
  firstName: 'nombre',
  lastName: 'apellido',
  cuil: 'CUIL',
  birthDate: 'fecha de nacimiento',
  gender: 'género',
  phone: 'teléfono',
  country: 'país',
  city: 'ciudad',
  address: 'dirección',
  producer: 'productor',
  healthConsent: 'consentimiento',
};

const namedBy = (names: Record<string, string>) => (value: string) => names[value] ?? value;
const money = (value: string) => formatMoney(Number(value));
const stateName = namedBy(STATE_NAMES);

/** The details worth reading, in order. Ids of other records are left out. */
const WORDING: Record<string, (value: string) => string | null> = {
  agent: (value) => `Productor: ${value}`,
  previousRate: (value) => `Antes: ${formatRate(Number(value))}`,
  rate: (value) => `Comisión: ${formatRate(Number(value))}`,
  from: (value) => `Antes: ${stateName(value)}`,
  to: (value) => `Ahora: ${stateName(value)}`,
  request: namedBy(KIND_NAMES),
  code: String,
  amount: money,
  total: money,
  difference: (value) => (value === '0' ? null : `Diferencia con el precio: ${money(value)}`),
  paidOn: (value) => `Fecha de pago: ${formatDay(value)}`,
  paidThrough: (value) => (value ? `Pago hasta el ${formatDay(value)}` : 'Sin cobertura'),
  reason: namedBy({ ...HOLD_REASONS, ...REVERSAL_NAMES, ...ENDING_NAMES }),
  endsOn: (value) => `Sin cobertura desde el ${formatDay(value)}`,
  fields: (value) => `Cambió: ${value.split(',').map(namedBy(FIELD_NAMES)).join(', ')}`,
  previousName: (value) => `Nombre anterior: ${value}`,
  previousCuil: (value) => `CUIL anterior: ${formatCuil(value) || 'ninguno'}`,
  previousBirthDate: (value) => `Nacimiento anterior: ${formatDay(value)}`,
  previousEmail: (value) => `Antes: ${value}`,
  email: (value) => `Correo: ${value}`,
  previousProducer: (value) => `Antes: ${value || 'sin productor'}`,
  producer: (value) => `Ahora: ${value || 'sin productor'}`,
  day: formatDay,
  month: formatMonth,
  replaced: (value) => (value ? 'Reemplazó al anterior' : null),
  enrolled: (value) => `Titulares: ${value}`,
  relatives: (value) => `Familiares: ${value}`,
  scope: (value) => (value === 'covered' ? 'Con quienes están en gracia' : null),
  ...Object.fromEntries(
    ALL_PLANS.map(({ id, title }) => [id, (value: string) => `${title}: ${money(value)}`]),
  ),
  job: jobTitle,
};

export const describeDetails = (details: AuditDetails) =>
  Object.entries(WORDING)
    .map(([key, word]) => key in details && word(String(details[key] ?? '')))
    .filter(Boolean)
    .join(' · ');
