import { planLabel } from '../catalogue/plan-label';
import { fullName } from '../people/members/records';
import type { Day } from '../shared/calendar/days';
import { formatDay } from '../shared/calendar/format';
import { sumOf, type Centavos } from '../shared/money';
import { moneyCell } from '../shared/tables/money-cell';
import { phoneCell } from '../shared/tables/phone-cell';
import { CLIENT_STATE_NAMES, clientOn } from './client-standing';
import { rateDigits } from '../shared/rate';
import type { CommissionLine, InsuredRow, Producer } from './records';
import { PRODUCER_STATUS_NAMES } from './review';

/** The headings, then the rows. */
type Table = string[][];

export const LINE_NAMES: Record<CommissionLine['kind'], string> = {
  payment: 'Cobro',
  reversal: 'Reversión',
};

const { compare } = new Intl.Collator('es');

export const portfolioTable = (rows: InsuredRow[], today: Day): Table => [
  ['Nombre', 'Plan', 'DNI', 'Póliza', 'Vencimiento', 'Estado', 'Correo electrónico', 'Teléfono'],
  ...rows
    .toSorted((a, b) => compare(a.name, b.name))
    .map((row) => {
      const { state, plan, policyNumber, dueDate } = clientOn(row, today);
      return [
        row.name,
        plan ? planLabel(plan) : '',
        row.dni,
        policyNumber ?? '',
        dueDate ? formatDay(dueDate) : '',
        CLIENT_STATE_NAMES[state],
        row.email,
        phoneCell(row.phone),
      ];
    }),
];

export interface Earnings {
  amount: Centavos;
  commission: Centavos;
}

const totalCell = (all: Earnings[], field: keyof Earnings) =>
  moneyCell(sumOf(all.map((each) => each[field])));

export const commissionTable = (lines: CommissionLine[]): Table => [
  ['Fecha', 'Asegurado', 'Plan', 'Movimiento', 'Cobrado', 'Porcentaje', 'Comisión'],
  ...lines.map((line) => [
    formatDay(line.paidOn),
    line.holderName,
    line.plan ? planLabel(line.plan) : '',
    LINE_NAMES[line.kind],
    moneyCell(line.amount),
    rateDigits(line.rate),
    moneyCell(line.commission),
  ]),
  ['Total', '', '', '', totalCell(lines, 'amount'), '', totalCell(lines, 'commission')],
];

export const commissionSummaryTable = (all: (Earnings & { producer: Producer })[]): Table => [
  ['Productor', 'DNI', 'Matrícula', 'Broker', 'Estado', 'Cobrado', 'Comisión'],
  ...all.map(({ producer, amount, commission }) => [
    fullName(producer),
    producer.dni,
    producer.licence,
    producer.broker,
    PRODUCER_STATUS_NAMES[producer.status],
    moneyCell(amount),
    moneyCell(commission),
  ]),
  ['Total', '', '', '', '', totalCell(all, 'amount'), totalCell(all, 'commission')],
];
