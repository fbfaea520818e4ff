import type { Needed } from '@cobijo/domain/people/staff/permissions';
import { fullName } from '@cobijo/domain/people/members/records';
import {
  COMMISSION_COLUMNS,
  COMMISSION_SUMMARY_COLUMNS,
  PORTFOLIO_COLUMNS,
  portfolioRowOf,
} from '@cobijo/domain/producers/export-tables';
import type { producerTables } from '@cobijo/domain/producers/exports';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { callerMay, roleOf, uidOf } from '../../platform/access';
import type { Context } from '../../platform/context';
import { fromQuery, fromQueryPages } from '../../platform/exports/row-sources';
import { tableOf, type TableExport, type TableExports } from '../../platform/exports/table';
import { noSuchFile } from '../../platform/files/download';
import { read, totalOf } from '../../platform/store';
import { aboutProducer } from './producer-store';

const PRODUCERS_AT_ONCE = 20;

/** Lets through only that producer, while they have access, and staff with the permission. */
const producerOr =
  (needed: Needed) =>
  async (context: Context, { producerId }: { producerId: string }) => {
    const uid = uidOf(context);
    const mayRead =
      uid === producerId
        ? (await roleOf(context, uid)) === 'producer'
        : await callerMay(context, needed);
    if (!mayRead) throw noSuchFile();
  };

async function readProducer(context: Context, producerId: string): Promise<Producer> {
  const producer = await read(context, collections.producers.doc(producerId));
  if (!producer) throw noSuchFile();
  return producer;
}

const portfolio: TableExport<'portfolio'> = {
  access: producerOr('producers.manage'),
  async open(context, { producerId }) {
    const producer = await readProducer(context, producerId);
    const { today } = context;
    return tableOf({
      title: `Asegurados de ${fullName(producer)}`,
      fileName: `asegurados-${today}`,
      sheet: 'Asegurados',
      columns: PORTFOLIO_COLUMNS,
      sources: [fromQuery(queries.insuredOf(producerId), (row) => [portfolioRowOf(row, today)])],
      sortBy: ({ name }) => [name],
      audit: (change, { rows }) =>
        change.audit('portfolio-exported', null, { ...aboutProducer(producer), enrolled: rows }),
    });
  },
};

const commissions: TableExport<'commissions'> = {
  access: producerOr('money.manage'),
  async open(context, { producerId, month }) {
    const producer = await readProducer(context, producerId);
    return tableOf({
      title: `Comisiones de ${fullName(producer)}`,
      fileName: `comisiones-${producer.dni}-${month}`,
      sheet: 'Comisiones',
      columns: COMMISSION_COLUMNS,
      sources: [fromQuery(queries.commissionLinesByDay(producerId, month), (line) => [line])],
      audit: (change) =>
        change.audit('commissions-exported', null, { ...aboutProducer(producer), month }),
    });
  },
};

/** A row for each producer who has ever been approved. */
const commissionSummary: TableExport<'commissionSummary'> = {
  access: 'money.manage',
  open(context, { month }) {
    const earningsOf = async (producer: Producer) => [
      {
        producer,
        amount: await totalOf(context, queries.collectedIn(producer.id, month)),
        commission: await totalOf(context, queries.commissionIn(producer.id, month)),
      },
    ];
    const source = fromQueryPages(
      queries.producersByName(),
      (producers) => Promise.all(producers.filter(({ rates }) => rates.length > 0).map(earningsOf)),
      { pageSize: PRODUCERS_AT_ONCE },
    );
    return tableOf({
      title: 'Comisiones de todos los productores',
      fileName: `comisiones-${month}`,
      sheet: 'Comisiones',
      columns: COMMISSION_SUMMARY_COLUMNS,
      sources: [source],
      audit: (change) => change.audit('commissions-exported', null, { month }),
    });
  },
};

export const producerExports: TableExports<typeof producerTables> = {
  portfolio,
  commissions,
  commissionSummary,
};
