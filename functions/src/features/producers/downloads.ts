import type { producerRoutes } from '@cobijo/domain/producers/downloads';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { MONTH_PATTERN } from '@cobijo/domain/shared/schema/month';
import { uidOf } from '../../platform/access';
import type { Context } from '../../platform/context';
import { downloadTable } from '../../platform/exports/export-at-once';
import { noSuchFile, type Downloads } from '../../platform/files/download';
import { limitRate } from '../../platform/rate-limit';
import { producerExports } from './exports';

const countExport = (context: Context) =>
  limitRate(context, 'producerExportsByUser', uidOf(context));

function checkMonth(month: Month): void {
  if (!MONTH_PATTERN.test(month)) throw noSuchFile();
}

export const producerDownloads: Downloads<typeof producerRoutes> = {
  async portfolio(context, producerId) {
    await countExport(context);
    return downloadTable(context, producerExports.portfolio, { producerId }, 'csv');
  },
  async commissions(context, producerId, month) {
    await countExport(context);
    checkMonth(month);
    return downloadTable(context, producerExports.commissions, { producerId, month }, 'csv');
  },
  async commissionSummary(context, month) {
    checkMonth(month);
    return downloadTable(context, producerExports.commissionSummary, { month }, 'csv');
  },
};
