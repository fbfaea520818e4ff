import type { Month } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { Centavos } from '../../shared/money';
import type { Column } from '../../shared/tables/columns';
import { SAMPLE_WARNING } from './agreement';
import { remittanceLines, SETTLED_ELSEWHERE, splitLines } from './lines';
import type { Settlement } from './records';
import { isRemitted, remittanceDueOn } from './settlement-of';

interface SettlementRow {
  month: Month;
  section: string;
  label: string;
  basis?: string;
  amount?: Centavos;
}

export function settlementRows(settlement: Settlement, isClosed: boolean): SettlementRow[] {
  const { month, agreement, isSettledElsewhere } = settlement;
  const under = (section: string) => (line: Omit<SettlementRow, 'month' | 'section'>) => ({
    ...line,
    month,
    section,
  });
  const warnings = [
    !isClosed && {
      label: 'PROVISORIO',
      basis: 'El mes sigue abierto, y estas cifras pueden cambiar.',
    },
    agreement.isSample && { label: 'VALORES DE EJEMPLO', basis: SAMPLE_WARNING },
    isSettledElsewhere && { label: 'SOLO INFORMATIVO', basis: SETTLED_ELSEWHERE },
  ].filter((warning) => warning !== false);
  const due = { label: 'Vencimiento', basis: formatDay(remittanceDueOn(settlement)) };
  return [
    ...warnings.map(under('Aviso')),
    ...[...remittanceLines(settlement), ...(isRemitted(settlement) ? [due] : [])].map(
      under('Liquidación'),
    ),
    ...splitLines(settlement).map(under('Composición del premio')),
  ];
}

export const SETTLEMENT_COLUMNS: Column<SettlementRow>[] = [
  { heading: 'Mes', width: 10, valueOf: ({ month }) => month },
  { heading: 'Sección', width: 24, valueOf: ({ section }) => section },
  { heading: 'Concepto', width: 48, valueOf: ({ label }) => label },
  { heading: 'Importe', width: 20, kind: 'money', valueOf: ({ amount }) => amount ?? null },
  { heading: 'Detalle', width: 60, valueOf: ({ basis }) => basis ?? null },
];
