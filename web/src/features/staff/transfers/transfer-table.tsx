import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { RefObject } from 'react';
import type { HeldTransfer } from './review-form';
import { HEADINGS, TransferRow } from './transfer-row';
import styles from './transfers.module.css';
import type { useReviewDrafts } from './use-review-drafts';
import { useRowKeys } from './use-row-keys';

interface TransferTableProps {
  tableRef: RefObject<HTMLTableElement | null>;
  label: string;
  transfers: Transfer[];
  drafts: ReturnType<typeof useReviewDrafts>;
  onHeld: (held: HeldTransfer) => void;
}

export function TransferTable({ tableRef, label, transfers, drafts, onHeld }: TransferTableProps) {
  const keys = useRowKeys(tableRef, transfers, (transfer, status) =>
    drafts.edit(transfer, { status }),
  );
  return (
    <div className={styles.frame}>
      <table ref={tableRef} className={styles.table} aria-label={label} {...keys}>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {transfers.map((transfer) => (
          <TransferRow
            key={transfer.id}
            transfer={transfer}
            draft={drafts.draftOf(transfer)}
            onChange={(change) => drafts.edit(transfer, change)}
            onHeld={onHeld}
          />
        ))}
      </table>
    </div>
  );
}
