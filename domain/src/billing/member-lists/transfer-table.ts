import { planLabel } from '../../catalogue/plan-label';
import { formatCuil } from '../../shared/identifiers/cuil';
import type { Column } from '../../shared/tables/columns';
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

export const TRANSFER_COLUMNS: Column<ListedTransfer>[] = [
  { heading: 'Titular', width: 30, valueOf: ({ holder }) => holder.name },
  { heading: 'CUIL', width: 15, valueOf: ({ holder }) => formatCuil(holder.cuil) },
  { heading: 'Correo electrónico', width: 32, valueOf: ({ holder }) => holder.email },
  { heading: 'Código de referencia', width: 20, valueOf: ({ holder }) => holder.referenceCode },
  { heading: 'Plan', width: 26, valueOf: ({ plan }) => planLabel(plan) },
  { heading: 'Referencia bancaria', width: 22, valueOf: ({ bankReference }) => bankReference },
  { heading: 'Importe', width: 14, kind: 'money', valueOf: ({ amount }) => amount },
  { heading: 'Fecha de pago', width: 14, kind: 'day', valueOf: ({ paidOn }) => paidOn },
  { heading: 'Informada el', width: 14, kind: 'day', valueOf: ({ reportedOn }) => reportedOn },
  { heading: 'Estado', width: 12, valueOf: ({ status }) => STATUS_NAMES[status] },
];
