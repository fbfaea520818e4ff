import {
  MATCH_STATUSES,
  type Match,
  type MatchStatus,
} from '@cobijo/domain/billing/bank-statements/types';
import { useMemo, useState } from 'react';
import { Muted, Stack } from '@/ui/layout';
import { Pager } from '@/ui/pager';
import { CreditRow } from './credit-row';
import type { Entry } from './entries';
import { MATCH_STATUS_BADGES } from './match-status-badges';
import styles from './reconciliation.module.css';
import { SettleDialog } from './settle-dialog';
import { useLocalPage } from './use-local-page';

const CREDITS_PER_PAGE = 25;

interface CreditListProps {
  entries: Entry[];
  isBusy: boolean;
  onSettled: (entry: Entry, match: Match | null) => void;
}

function Rows({ entries, isBusy, onSettled }: CreditListProps) {
  const page = useLocalPage(entries, CREDITS_PER_PAGE);
  const [open, setOpen] = useState<Entry | null>(null);
  return (
    <>
      {entries.length === 0 ? (
        <Muted>No hay movimientos en este grupo.</Muted>
      ) : (
        <ul aria-label="Créditos" className={styles.credits}>
          {page.rows.map((entry) => (
            <CreditRow
              key={entry.index}
              entry={entry}
              isBusy={isBusy}
              onResolve={() => setOpen(entry)}
              onFreed={() => onSettled(entry, null)}
            />
          ))}
        </ul>
      )}
      <Pager page={page} />
      {open && (
        <SettleDialog
          entry={open}
          onClose={() => setOpen(null)}
          onSettled={(match) => {
            onSettled(open, match);
            setOpen(null);
          }}
        />
      )}
    </>
  );
}

export function CreditList({ entries, ...actions }: CreditListProps) {
  const [shown, setShown] = useState<MatchStatus | null>(null);
  const groups = useMemo(
    () => [
      { verdict: null, name: 'Todos', rows: entries },
      ...MATCH_STATUSES.map((verdict) => ({
        verdict,
        name: MATCH_STATUS_BADGES[verdict].many,
        rows: entries.filter(({ match }) => match.verdict === verdict),
      })),
    ],
    [entries],
  );
  const rows = groups.find(({ verdict }) => verdict === shown)?.rows ?? entries;
  return (
    <Stack gap={3}>
      <div role="group" aria-label="Mostrar" className={styles.filters}>
        {groups.map(({ verdict, name, rows: { length } }) => (
          <button
            key={name}
            type="button"
            aria-pressed={verdict === shown}
            onClick={() => setShown(verdict)}
          >
            {name} <strong>{length.toLocaleString('es-AR')}</strong>
          </button>
        ))}
      </div>
      <Rows key={shown} entries={rows} {...actions} />
    </Stack>
  );
}
