import { planLabel } from '../catalogue/plan-label';
import { fullName } from '../people/members/records';
import type { Day } from '../shared/calendar/days';
import type { Centavos } from '../shared/money';
import type { Column } from '../shared/tables/columns';
import { phoneCell } from '../shared/tables/phone-cell';
import { CLIENT_STATE_NAMES, clientOn } from './client-standing';
import type { CommissionLine, InsuredRow, Producer } from './records';
import { PRODUCER_STATUS_NAMES } from './review';
import { dayOfLine, describeLine } from './commission';

export const LINE_NAMES: Record<CommissionLine['kind'], string> = {
  payment: 'Cobro',
  reversal: 'Reversión',
};

export const portfolioRowOf = (row: InsuredRow, today: Day) => ({
  ...row,
  ...clientOn(row, today),
});

export const PORTFOLIO_COLUMNS: Column<ReturnType<typeof portfolioRowOf>>[] = [
  { heading: 'Nombre', width: 30, valueOf: ({ name }) => name },
  { heading: 'Plan', width: 26, valueOf: ({ plan }) => (plan ? planLabel(plan) : null) },
  { heading: 'DNI', width: 12, valueOf: ({ dni }) => dni },
  { heading: 'Póliza', width: 14, valueOf: ({ policyNumber }) => policyNumber ?? null },
  { heading: 'Vencimiento', width: 14, kind: 'day', valueOf: ({ dueDate }) => dueDate ?? null },
  { heading: 'Estado', width: 18, valueOf: ({ state }) => CLIENT_STATE_NAMES[state] },
  { heading: 'Correo electrónico', width: 32, valueOf: ({ email }) => email },
  { heading: 'Teléfono', width: 22, valueOf: ({ phone }) => phoneCell(phone) },
];

export interface Earnings {
  amount: Centavos;
  commission: Centavos;
}

const earningsColumn = (heading: string, field: keyof Earnings): Column<Earnings> => ({
  heading,
  width: 16,
  kind: 'money',
  isTotalled: true,
  valueOf: (row) => row[field],
});

/** The two words of release 1.0.0, which a spreadsheet may filter by, unless the line is late. */
const describeMovement = (line: CommissionLine) =>
  line.lateFrom ? describeLine(line) : LINE_NAMES[line.kind];

export const COMMISSION_COLUMNS: Column<CommissionLine>[] = [
  { heading: 'Fecha', width: 12, kind: 'day', valueOf: dayOfLine },
  { heading: 'Asegurado', width: 30, valueOf: ({ holderName }) => holderName },
  { heading: 'Plan', width: 26, valueOf: ({ plan }) => (plan ? planLabel(plan) : null) },
  { heading: 'Movimiento', width: 34, valueOf: describeMovement },
  earningsColumn('Cobrado', 'amount'),
  { heading: 'Porcentaje', width: 12, kind: 'number', valueOf: ({ rate }) => rate / 100 },
  earningsColumn('Comisión', 'commission'),
];

export const COMMISSION_SUMMARY_COLUMNS: Column<Earnings & { producer: Producer }>[] = [
  { heading: 'Productor', width: 30, valueOf: ({ producer }) => fullName(producer) },
  { heading: 'DNI', width: 12, valueOf: ({ producer }) => producer.dni },
  { heading: 'Matrícula', width: 12, valueOf: ({ producer }) => producer.licence },
  { heading: 'Broker', width: 26, valueOf: ({ producer }) => producer.broker },
  {
    heading: 'Estado',
    width: 14,
    valueOf: ({ producer }) => PRODUCER_STATUS_NAMES[producer.status],
  },
  earningsColumn('Cobrado', 'amount'),
  earningsColumn('Comisión', 'commission'),
];
