import type { monthlyMovementRoutes } from '@cobijo/domain/insurer/monthly-movements/downloads';
import { MONTH_PATTERN } from '@cobijo/domain/shared/schema/month';
import { downloadTable } from '../../../platform/exports/export-at-once';
import { noSuchFile, type Downloads } from '../../../platform/files/download';
import { monthlyMovementExports } from './exports';

export const monthlyMovementDownloads: Downloads<typeof monthlyMovementRoutes> = {
  async insurerMovements(context, month, format) {
    if (!MONTH_PATTERN.test(month)) throw noSuchFile();
    return downloadTable(context, monthlyMovementExports.insurerMovements, { month }, format);
  },
};
