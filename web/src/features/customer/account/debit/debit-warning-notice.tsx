import { debitWarning } from '@cobijo/domain/billing/cards/debit-wording';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';

/** Says what is owed in spite of the debit, and whether the coming charge is too late for it. */
export function DebitWarningNotice() {
  const member = useMember();
  const warning = debitWarning(member, useToday(), useLedgerToReplay(member));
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
