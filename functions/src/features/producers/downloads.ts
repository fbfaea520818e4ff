import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { MAX_EXPORT_ROWS } from '@cobijo/domain/insurer/enrolments/export-options';
import { producerRoutes } from '@cobijo/domain/producers/downloads';
import {
  commissionSummaryTable,
  commissionTable,
  portfolioTable,
} from '@cobijo/domain/producers/export-tables';
import type { Producer } from '@cobijo/domain/producers/records';
import type { Needed } from '@cobijo/domain/people/staff/permissions';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { firstDayOf, readDay, type Month } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { callerMay, checkAccess, roleOf, uidOf } from '../../platform/access';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { noSuchFile, type Downloads, type Download } from '../../platform/files/download';
import { limitRate } from '../../platform/rate-limit';
import { list, read, totalOf } from '../../platform/store';
import { aboutProducer } from './producer-store';

const PRODUCERS_AT_ONCE = 20;

/** Lets through only that producer, while they have access, and staff with the permission. */
async function readableProducer(
  context: Context,
  producerId: string,
  needed: Needed,
): Promise<Producer> {
  const uid = uidOf(context);
  const mayRead =
    uid === producerId
      ? (await roleOf(context, uid)) === 'producer'
      : await callerMay(context, needed);
  const producer = mayRead && (await read(context, collections.producers.doc(producerId)));
  if (!producer) throw noSuchFile();
  await limitRate(context, 'producerExportsByUser', uid);
  return producer;
}

function checkMonth(month: string): void {
  if (!/^\d{4}-\d\d$/.test(month) || !readDay(firstDayOf(month)).ok) throw noSuchFile();
}

async function listAll<Doc>(context: Context, shape: QueryShape<Doc>): Promise<Doc[]> {
  const records = await list(context, shape, MAX_EXPORT_ROWS + 1);
  if (records.length <= MAX_EXPORT_ROWS) return records;
  const limit = MAX_EXPORT_ROWS.toLocaleString('es-AR');
  throw new Refusal('conflict', `Son más de ${limit} filas, que es el límite de una planilla.`);
}

/** Audited before it is handed over. */
async function spreadsheet(
  context: Context,
  name: string,
  rows: string[][],
  audit: (change: Change) => void,
): Promise<Download> {
  await transact(context, (change) => {
    audit(change);
    return Promise.resolve();
  });
  const { csvOf } = await import('../../platform/files/csv');
  return { contentType: 'text/csv; charset=utf-8', fileName: `${name}.csv`, bytes: csvOf(rows) };
}

async function downloadPortfolio(context: Context, producerId: string) {
  const producer = await readableProducer(context, producerId, 'producers.manage');
  const rows = await listAll(context, queries.insuredOf(producerId));
  const { today } = context;
  return spreadsheet(context, `asegurados-${today}`, portfolioTable(rows, today), (change) =>
    change.audit('portfolio-exported', null, { ...aboutProducer(producer), enrolled: rows.length }),
  );
}

async function downloadCommissions(context: Context, producerId: string, month: Month) {
  const producer = await readableProducer(context, producerId, 'money.manage');
  checkMonth(month);
  const lines = await listAll(context, queries.commissionLinesIn(producerId, month));
  const name = `comisiones-${producer.dni}-${month}`;
  return spreadsheet(context, name, commissionTable(lines.reverse()), (change) =>
    change.audit('commissions-exported', null, { ...aboutProducer(producer), month }),
  );
}

/** A row for each producer who has ever been approved. */
async function downloadCommissionSummary(context: Context, month: Month) {
  await checkAccess(context, 'money.manage');
  checkMonth(month);
  const producers = await listAll(context, queries.producersByName());
  const earningsOf = async (producer: Producer) => ({
    producer,
    amount: await totalOf(context, queries.collectedIn(producer.id, month)),
    commission: await totalOf(context, queries.commissionIn(producer.id, month)),
  });
  const sellers = producers.filter(({ rates }) => rates.length > 0);
  const earnings = [];
  for (const some of chunksOf(sellers, PRODUCERS_AT_ONCE))
    earnings.push(...(await Promise.all(some.map(earningsOf))));
  return spreadsheet(context, `comisiones-${month}`, commissionSummaryTable(earnings), (change) =>
    change.audit('commissions-exported', null, { month }),
  );
}

export const producerDownloads: Downloads<typeof producerRoutes> = {
  portfolio: downloadPortfolio,
  commissions: downloadCommissions,
  commissionSummary: downloadCommissionSummary,
};
