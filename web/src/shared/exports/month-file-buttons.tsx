import type { Month } from '@cobijo/domain/shared/calendar/days';
import { EXPORT_FORMATS } from '@cobijo/domain/shared/tables/columns';
import { Cluster } from '@/ui/layout';
import { ExportButton } from './export-button';

export const MONTH_FILE_NAMES = {
  journal: 'Libro diario',
  insurerMovements: 'Movimientos',
  insurerSettlement: 'Liquidación',
};
const FORMAT_NAMES = { csv: 'CSV', xlsx: 'Excel' };

interface MonthFileButtonsProps {
  table: keyof typeof MONTH_FILE_NAMES;
  month: Month;
}

/** One of a month's three files, in each format. */
export const MonthFileButtons = ({ table, month }: MonthFileButtonsProps) => (
  <Cluster gap={2}>
    {EXPORT_FORMATS.map((format) => (
      <ExportButton
        key={format}
        variant="secondary"
        size="sm"
        aria-label={`${MONTH_FILE_NAMES[table]} en ${FORMAT_NAMES[format]}`}
        request={{ table, format, params: { month } }}
      >
        {FORMAT_NAMES[format]}
      </ExportButton>
    ))}
  </Cluster>
);
