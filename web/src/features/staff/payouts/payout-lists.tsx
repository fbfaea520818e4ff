import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { payoutCaution } from '@cobijo/domain/billing/payouts/labels';
import { queries } from '@cobijo/domain/registry/queries';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { Banknote } from 'lucide-react';
import { useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useDutyProblem } from '@/shared/staff/use-duty-problem';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { PayoutRow } from './payout-row';
import styles from './payouts.module.css';
import { SelectionBar } from './selection-bar';

const PAGE_SIZE = 15;
const OVERPAID_SHOWN = 2;

interface RowsProps {
  label: string;
  rows: Payout[];
  selection?: { chosen: Payout[]; onChange: (chosen: Payout[]) => void };
}

function Rows({ label, rows, selection }: RowsProps) {
  const dutyProblemOf = useDutyProblem(rows);

  function choiceOf(payout: Payout) {
    if (!selection) return undefined;
    const others = selection.chosen.filter(({ id }) => id !== payout.id);
    const isChosen = others.length < selection.chosen.length;
    const isReady = !payoutCaution(payout) && !dutyProblemOf(payout);
    const onChange = (isWanted: boolean) =>
      selection.onChange(isWanted ? [...others, payout] : others);
    return { isChosen, onChange: isReady || isChosen ? onChange : null };
  }

  if (rows.length === 0) return null;
  return (
    <ul className={styles.list} aria-label={label}>
      {rows.map((payout) => (
        <PayoutRow
          key={payout.id}
          payout={payout}
          dutyProblem={dutyProblemOf(payout)}
          choice={choiceOf(payout)}
        />
      ))}
    </ul>
  );
}

const Empty = ({ title }: { title: string }) => (
  <EmptyState title={title} icon={Banknote}>
    Los nuevos aparecen solos, sin recargar.
  </EmptyState>
);

export function DuePayouts() {
  const payouts = useWorkList('payout', queries.duePayouts(), PAGE_SIZE);
  const overpaid = dataOf(useWorkList('overpayment', queries.overpaidPayouts(), OVERPAID_SHOWN));
  // As each was when it was chosen, on whichever page: the server refuses one that has changed.
  const [chosen, setChosen] = useState<Payout[]>([]);
  const selection = { chosen, onChange: setChosen };
  return (
    <LiveView live={payouts}>
      {(page) => (
        <Stack gap={3}>
          <Rows label="Transferidos de más" rows={overpaid?.rows ?? []} />
          {!page.isOneItem && (page.rows.length > 0 || chosen.length > 0) && (
            <SelectionBar {...selection} />
          )}
          <Rows
            label="Por pagar"
            rows={page.rows}
            selection={page.isOneItem ? undefined : selection}
          />
          {page.rows.length === 0 && !page.isOneItem && <Empty title="No hay nada por pagar" />}
          <Pager page={page} />
        </Stack>
      )}
    </LiveView>
  );
}

interface PayoutListProps {
  label: string;
  query: QueryShape<Payout>;
  empty: string;
}

export const PayoutList = ({ label, query, empty }: PayoutListProps) => (
  <LiveView live={useLiveList(query, PAGE_SIZE)}>
    {(page) => (
      <Stack gap={3}>
        <Rows label={label} rows={page.rows} />
        {page.rows.length === 0 && <Empty title={empty} />}
        <Pager page={page} />
      </Stack>
    )}
  </LiveView>
);
