import { enrolmentColumns } from '@cobijo/domain/insurer/enrolments/columns';
import type { enrolmentTables } from '@cobijo/domain/insurer/enrolments/exports';
import { loadPriceList } from '../../../core/stores/price-list';
import { tableOf, type TableExports } from '../../../platform/exports/table';
import { enrolmentSource } from './list-enrolments';

export const enrolmentExports: TableExports<typeof enrolmentTables> = {
  /** Who is enrolled today, by surname, with relatives after their holder. */
  enrolments: {
    access: 'enrolments.export',
    async open(context, { scope, addsFamily }) {
      const { siteUrl, today } = context;
      const prices = await loadPriceList(context);
      const extras = [scope === 'covered' && 'con gracia', addsFamily && 'con familiares'].filter(
        Boolean,
      );
      return tableOf({
        title: ['Nómina', ...extras].join(', '),
        fileName: ['nomina', today, ...extras].join('-').replaceAll(' ', '-'),
        sheet: 'Nómina',
        columns: enrolmentColumns({ siteUrl, today, addsFamily, prices }),
        sources: [enrolmentSource(today, { scope, addsFamily })],
        sortBy: ({ lastName, firstName }) => [lastName, firstName],
        audit: (change, { format, records, rows }) =>
          change.audit('enrolments-exported', null, {
            scope,
            format,
            enrolled: records,
            ...(addsFamily && { relatives: rows - records }),
          }),
      });
    },
  },
};
