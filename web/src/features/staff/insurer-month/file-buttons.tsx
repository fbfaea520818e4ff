import type { Month } from '@cobijo/domain/shared/calendar/days';
import { EXPORT_FORMATS } from '@cobijo/domain/shared/tables/columns';
import { ExportButton } from '@/shared/exports/export-button';
import { Cluster } from '@/ui/layout';

const FILE_NAMES = { insurerMovements: 'Movimientos', insurerSettlement: 'Liquidación' };
const FORMAT_NAMES = { csv: 'CSV', xlsx: 'Excel' };

export const FileButtons = ({ table, month }: { table: keyof typeof FILE_NAMES; month: Month }) => (
  <Cluster gap={2}>
    {EXPORT_FORMATS.map((format) => (
      <ExportButton
        key={format}
        variant="secondary"
        size="sm"
        aria-label={`${FILE_NAMES[table]} en ${FORMAT_NAMES[format]}`}
        request={{ table, format, params: { month } }}
      >
        {FORMAT_NAMES[format]}
      </ExportButton>
    ))}
  </Cluster>
);
