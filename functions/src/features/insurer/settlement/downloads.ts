import type { settlementRoutes } from '@cobijo/domain/insurer/settlement/downloads';
import { MONTH_PATTERN } from '@cobijo/domain/shared/schema/month';
import { downloadTable } from '../../../platform/exports/export-at-once';
import { noSuchFile, type Downloads } from '../../../platform/files/download';
import { settlementExports } from './exports';

export const settlementDownloads: Downloads<typeof settlementRoutes> = {
  async insurerSettlement(context, month, format) {
    if (!MONTH_PATTERN.test(month)) throw noSuchFile();
    return downloadTable(context, settlementExports.insurerSettlement, { month }, format);
  },
};
