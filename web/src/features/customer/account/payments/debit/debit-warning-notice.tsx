import { debitWarning } from '@cobijo/domain/billing/cards/debit-wording';
import type { LedgerMovement } from '@cobijo/domain/membership/types';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';

/** Says what is owed in spite of the debit, and whether the coming charge is too late for it. */
export function DebitWarningNotice({ ledger }: { ledger?: LedgerMovement[] }) {
  const warning = debitWarning(useMember(), useToday(), ledger);
  return (
    warning && (
      <Notice tone="warning" title={warning.title}>
        <Stack gap={2}>
          {warning.paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Stack>
      </Notice>
    )
  );
}
