import { planLabel } from '../../catalogue/plan-label';
import { formatDay } from '../../shared/calendar/format';
import { formatCuil } from '../../shared/identifiers/cuil';
import { moneyCell } from '../../shared/tables/money-cell';
import type { Transfer, TransferStatus } from '../transfers/records';

export const LISTED_TRANSFER_FIELDS = [
  'holder',
  'plan',
  'bankReference',
  'amount',
  'paidOn',
  'reportedOn',
  'reportedAt',
  'status',
] as const;

export type ListedTransfer = Pick<Transfer, (typeof LISTED_TRANSFER_FIELDS)[number]>;

const STATUS_NAMES: Record<TransferStatus, string> = {
  pendiente: 'Pendiente',
  aprobada: 'Aprobada',
  rechazada: 'Rechazada',
};

const COLUMNS: Record<string, (transfer: ListedTransfer) => string> = {
  Titular: ({ holder }) => holder.name,
  CUIL: ({ holder }) => formatCuil(holder.cuil),
  'Correo electrónico': ({ holder }) => holder.email,
  'Código de referencia': ({ holder }) => holder.referenceCode,
  Plan: ({ plan }) => planLabel(plan),
  'Referencia bancaria': ({ bankReference }) => bankReference,
  Importe: ({ amount }) => moneyCell(amount),
  'Fecha de pago': ({ paidOn }) => formatDay(paidOn),
  'Informada el': ({ reportedOn }) => formatDay(reportedOn),
  Estado: ({ status }) => STATUS_NAMES[status],
};

/** The headings, then the transfers in the order in which they were reported. */
export const transferTable = (transfers: ListedTransfer[]) => [
  Object.keys(COLUMNS),
  ...transfers
    .toSorted((a, b) => a.reportedAt.localeCompare(b.reportedAt))
    .map((transfer) => Object.values(COLUMNS).map((cell) => cell(transfer))),
];
