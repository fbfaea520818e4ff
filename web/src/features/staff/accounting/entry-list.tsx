import { accountsOf, amountOf, nameOfMeasure } from '@cobijo/domain/billing/accounting/measures';
import {
  producerTotalsIdOf,
  type MonthTotals,
  type ProducerTotals,
} from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { MonthFileButtons } from '@/shared/exports/month-file-buttons';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from './accounting.module.css';
import { entriesAddress, type Selection } from './address';
import { EntryRow } from './entry-row';
import { rowOf } from './groups';

const ENTRIES_PER_PAGE = 15;

function queryOf(month: Month, selection: Selection) {
  if (selection === 'all') return queries.journalOf(month);
  if (selection === 'late') return queries.lateEntriesOf(month);
  return queries.entriesBehind(month, accountsOf(selection.measure), selection.group);
}

function headingOf(selection: Selection, totals: MonthTotals, producer: ProducerTotals | null) {
  if (selection === 'all') return counted(totals.entries, 'asiento', 'asientos');
  if (selection === 'late')
    return counted(totals.lateEntries, 'asiento tardío', 'asientos tardíos');
  const { measure, group } = selection;
  const ofProducer = { name: producer?.producerName, balances: producer?.accounts };
  const row = group && (rowOf(totals, group) ?? ofProducer);
  const amount = amountOf(measure, row ? row.balances : totals.accounts);
  return `${[nameOfMeasure(measure), row?.name].filter(Boolean).join(', ')}: ${formatMoney(amount)}`;
}

interface EntryListProps {
  month: Month;
  totals: MonthTotals;
  selection: Selection;
}

export function EntryList({ month, totals, selection }: EntryListProps) {
  const figure = typeof selection === 'string' ? null : selection;
  const producerId = figure?.group && 'producerId' in figure.group && figure.group.producerId;
  const producer = useLiveRecord(
    producerId ? collections.producerTotals.doc(producerTotalsIdOf(month, producerId)) : null,
  );
  const entries = useLiveList(queryOf(month, selection), ENTRIES_PER_PAGE);
  return (
    <LiveView live={producer}>
      {(sums) => (
        <Stack gap={3}>
          <Cluster justify="between">
            <h2>{headingOf(selection, totals, sums)}</h2>
            {selection === 'all' ? (
              <MonthFileButtons table="journal" month={month} />
            ) : (
              <Link to={{ search: entriesAddress(month, 'all') }}>Ver todos los asientos</Link>
            )}
          </Cluster>
          <LiveView live={entries}>
            {(page) =>
              page.rows.length === 0 ? (
                <Muted>No hay asientos.</Muted>
              ) : (
                <>
                  <ul className={styles.entries} aria-label="Asientos">
                    {page.rows.map((entry) => (
                      <EntryRow key={entry.id} entry={entry} measure={figure?.measure ?? null} />
                    ))}
                  </ul>
                  <Pager page={page} />
                </>
              )
            }
          </LiveView>
        </Stack>
      )}
    </LiveView>
  );
}
