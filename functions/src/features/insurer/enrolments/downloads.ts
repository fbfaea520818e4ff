import type { enrolmentRoutes } from '@cobijo/domain/insurer/enrolments/downloads';
import { EXPORT_SCOPES } from '@cobijo/domain/insurer/enrolments/export-options';
import type { Context } from '../../../platform/context';
import { downloadTable } from '../../../platform/exports/export-at-once';
import { noSuchFile, type Downloads } from '../../../platform/files/download';
import { enrolmentExports } from './exports';

async function downloadEnrolments(
  context: Context,
  askedScope: string,
  format: string,
  extra?: string,
) {
  const scope = EXPORT_SCOPES.find((each) => each === askedScope);
  const addsFamily = extra === 'family';
  if (!scope || (extra && !addsFamily)) throw noSuchFile();
  return downloadTable(context, enrolmentExports.enrolments, { scope, addsFamily }, format);
}

export const enrolmentDownloads: Downloads<typeof enrolmentRoutes> = {
  enrolments: downloadEnrolments,
  enrolmentsWith: downloadEnrolments,
};
