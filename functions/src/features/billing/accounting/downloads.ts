import type { accountingRoutes } from '@cobijo/domain/billing/accounting/downloads';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { MONTH_PATTERN } from '@cobijo/domain/shared/schema/month';
import type { Context } from '../../../platform/context';
import { downloadTable } from '../../../platform/exports/export-at-once';
import { noSuchFile, type Downloads } from '../../../platform/files/download';
import { accountingExports } from './exports';

async function downloadJournal(context: Context, month: Month, format: string) {
  if (!MONTH_PATTERN.test(month)) throw noSuchFile();
  return downloadTable(context, accountingExports.journal, { month }, format);
}

export const accountingDownloads: Downloads<typeof accountingRoutes> = { journal: downloadJournal };
