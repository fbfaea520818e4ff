import type { EntryWithRefunds } from '@cobijo/domain/billing/ledger/partial-refunds';
import { refundsInFull } from '@cobijo/domain/membership/ending';
import type { Ending, TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { refundDue } from '@cobijo/domain/rights/requests/refund-due';
import { refundOwed } from '@cobijo/domain/rights/requests/refund-owed';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { Permitted } from '@/shared/staff/permitted';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';

interface AboutTerm {
  member: Member;
  term: TermSummary;
}

function explain(term: TermSummary, ending: Ending, ledger: EntryWithRefunds[]): string {
  if (refundsInFull(ending)) return 'Es todo lo que pagó por esta póliza y no se devolvió.';
  const { unused, hasWholePayment, alreadyReturned } = refundOwed(term, ending.endsOn, ledger);
  return [
    unused &&
      `Hay ${counted(unused.days, 'día pago', 'días pagos')} después de la baja, del ${formatDay(unused.from)} al ${formatDay(unused.through)}.`,
    hasWholePayment && 'Un pago que no llega a darle cobertura se devuelve completo.',
    alreadyReturned > 0 && `Se descuentan ${formatMoney(alreadyReturned)} ya devueltos.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What an ending would leave to return. */
export function RefundPreview({ member, term, ending }: AboutTerm & { ending: Ending }) {
  const ledger = useLedgerWithRefunds(member.id);
  return (
    <LiveView live={ledger}>
      {({ rows }) => {
        const { amount } = refundDue(term, ending, rows);
        if (amount === 0) return null;
        return (
          <Notice tone="warning" title={`Reintegro que corresponde: ${formatMoney(amount)}`}>
            {explain(term, ending, rows)} Queda pendiente hasta que Tesorería lo pague.
          </Notice>
        );
      }}
    </LiveView>
  );
}

/** How the refund of an ended term stands. */
export function RefundNotice({ member, term }: AboutTerm) {
  const task = useLiveRecord(collections.requests.doc(refundIdOf(member.id, term.id)));
  return (
    <LiveView live={task}>
      {(found) => {
        if (!found?.refund || found.status === 'discarded') return null;
        const amount = formatMoney(found.refund.amount);
        if (found.status === 'done')
          return <Notice tone="success" title={`Reintegro pagado: ${amount}`} />;
        if (found.status === 'refused')
          return <Notice title={`Reintegro cerrado sin pagar: ${amount}`} />;
        return (
          <Notice tone="warning" title={`Reintegro que corresponde: ${amount}`}>
            Espera en{' '}
            <Permitted to={['requests.handle', 'money.manage']} otherwise="Solicitudes">
              <Link to={paths.adminRequests}>Solicitudes</Link>
            </Permitted>{' '}
            con el código {found.code}.
          </Notice>
        );
      }}
    </LiveView>
  );
}
