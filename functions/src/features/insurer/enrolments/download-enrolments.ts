import { enrolmentColumns } from '@cobijo/domain/insurer/enrolments/columns';
import { EXPORT_FORMATS, EXPORT_SCOPES } from '@cobijo/domain/insurer/enrolments/export-options';
import { loadPriceList } from '../../../core/stores/price-list';
import { noSuchFile, type Download } from '../../../platform/files/download';
import { oneBuildAtATime } from '../../../platform/files/memory-gate';
import type { Context } from '../../../platform/context';
import { listEnrolments } from './list-enrolments';

const WRITERS = {
  csv: { contentType: 'text/csv; charset=utf-8', load: () => import('./write-csv') },
  xlsx: {
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    load: () => import('./write-xlsx'),
  },
};

export async function downloadEnrolments(
  context: Context,
  askedScope: string,
  askedFormat: string,
  extra?: string,
): Promise<Download> {
  const scope = EXPORT_SCOPES.find((each) => each === askedScope);
  const format = EXPORT_FORMATS.find((each) => each === askedFormat);
  const addsFamily = extra === 'family';
  if (!scope || !format || (extra && !addsFamily)) throw noSuchFile();
  const { contentType, load } = WRITERS[format];
  const suffix = `${scope === 'covered' ? '-con-gracia' : ''}${addsFamily ? '-con-familiares' : ''}`;
  const { siteUrl, today } = context;
  const columns = enrolmentColumns({
    siteUrl,
    today,
    addsFamily,
    prices: await loadPriceList(context),
  });
  return {
    contentType,
    fileName: `nomina-${context.today}${suffix}.${format}`,
    bytes: await oneBuildAtATime(async () => {
      const enrolments = await listEnrolments(context, { scope, format, addsFamily });
      return (await load()).writeTable(columns, enrolments);
    }),
  };
}
