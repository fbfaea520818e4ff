import type { TermSummary } from '@cobijo/domain/membership/types';
import { useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import { paths } from '@/lib/paths';
import { asBuyerChoice, usableOrder } from '@/shared/billing/renewal-choice';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** The reminders give the bank details, so a member may well have transferred without an order. */
export function ReportTransfer({ term, size }: { term: TermSummary; size?: 'sm' }) {
  const today = useToday();
  const navigate = useNavigate();
  const open = useOpenOrder();
  const report = useAction(async () => {
    const order =
      usableOrder(dataOf(open), term, today) ??
      (await callOperation('placeOrder', asBuyerChoice(term.renewsAs)));
    await navigate(paths.transferForm, { state: order.id });
  });
  return (
    <>
      <Button
        variant="ghost"
        size={size}
        // A new order would replace an open one that has yet to load.
        disabled={open.status !== 'ready'}
        busy={report.isRunning}
        onClick={() => report.run()}
      >
        Ya transferí
      </Button>
      {report.refusal && <Notice tone="danger">{report.refusal.message}</Notice>}
    </>
  );
}
