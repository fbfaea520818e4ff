import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Column } from '@cobijo/domain/insurer/enrolments/columns';
import type { Enrolment } from '@cobijo/domain/insurer/enrolments/enrolment';
import { csvOf } from '../../../platform/files/csv';

export function writeTable(columns: Column[], enrolments: Enrolment[]): Uint8Array {
  const rows = enrolments.map((enrolment) =>
    columns.map(({ kind, valueOf }) =>
      kind === 'day' ? formatDay(valueOf(enrolment)) : valueOf(enrolment),
    ),
  );
  return csvOf([columns.map(({ heading }) => heading), ...rows]);
}
