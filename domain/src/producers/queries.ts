import type { Interval } from '../membership/types';
import type { Month, Day } from '../shared/calendar/days';
import { shape, inMonth, pinned, summed, type Filter } from '../shared/storage/query-shape';
import type { ClientFilters, ClientOrder } from './client-filters';
import { producerCollections, type InsuredRow } from './records';

const { producers, insured, commissions } = producerCollections;

const newestInsured = (producerId: string, ...where: Filter<InsuredRow>[]) =>
  shape(insured(producerId), where, ['registeredAt', 'desc']);

/** Newest first, but for several terms: no index can order by words that it does not know. */
function insuredMatching(producerId: string, terms: string[]) {
  if (terms.length > 1) {
    const words = terms.map((term): Filter<InsuredRow> => [`searchWords.${term}`, '==', true]);
    return shape(insured(producerId), words);
  }
  // Text with nothing to look for, such as "?", finds nobody.
  return newestInsured(producerId, ['searchKeys', 'array-contains', terms[0] ?? '']);
}

const BEFORE_ANY_DAY: Day = '0000-01-01';

/** It filters by fields that the rows of every release have. The state is the cached one. */
function insuredListed(producerId: string, { states, planId }: ClientFilters, order: ClientOrder) {
  const where: Filter<InsuredRow>[] = [];
  if (states) where.push(['membership.state', 'in', states]);
  if (planId) where.push(['membership.term.renewsAs.planId', '==', planId]);
  // Those who have never paid have no date, and would come first.
  if (order === 'chargeDate') where.push(['chargeDate', '>', BEFORE_ANY_DAY]);
  return shape(insured(producerId), where, [order, order === 'registeredAt' ? 'desc' : 'asc']);
}

const producersByName = () => shape(producers, [], ['lastName', 'asc']);

const linesIn = (producerId: string, month: Month) =>
  shape(commissions(producerId), inMonth('paidOn', month));

export const producerQueries = {
  producersByName,
  pendingProducers: () => shape(producers, [['status', '==', 'pending']], ['lastName', 'asc']),
  approvedProducers: () => shape(producers, [['status', '==', 'approved']], ['lastName', 'asc']),
  approvedProducerWithDni: (dni: string) => shape(producers, pinned({ dni, status: 'approved' })),
  producersMatching: (key: string | undefined) =>
    key ? shape(producers, [['searchKeys', 'array-contains', key]]) : producersByName(),
  insuredOf: (producerId: string) => newestInsured(producerId),
  unpaidInsuredOf: (producerId: string) =>
    newestInsured(producerId, ['membership.hasPaid', '==', false]),
  insuredMatching,
  insuredListed,
  /** In grace or suspended on a day, whether or not a job has run. The nearest to lapsing come first. */
  insuredOverdueOn: (producerId: string, day: Day) =>
    shape(
      insured(producerId),
      [
        ['overdue.through', '>=', day],
        ['overdue.from', '<=', day],
      ],
      ['overdue.through', 'asc'],
    ),
  insuredFallingOverdue: (producerId: string, { from, through }: Interval) =>
    shape(
      insured(producerId),
      [
        ['overdue.from', '>=', from],
        ['overdue.from', '<=', through],
      ],
      ['overdue.from', 'asc'],
    ),
  commissionLinesIn: (producerId: string, month: Month) =>
    shape(commissions(producerId), inMonth('paidOn', month), ['paidOn', 'desc']),
  commissionLinesByDay: (producerId: string, month: Month) =>
    shape(commissions(producerId), inMonth('paidOn', month), ['paidOn', 'asc']),
  collectedIn: (producerId: string, month: Month) => summed(linesIn(producerId, month), 'amount'),
  commissionIn: (producerId: string, month: Month) =>
    summed(linesIn(producerId, month), 'commission'),
  latestCommissionLines: (producerId: string) =>
    shape(commissions(producerId), [], ['recordedAt', 'desc']),
};
