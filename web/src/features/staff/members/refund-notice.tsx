import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { refundOwed } from '@cobijo/domain/rights/requests/refund-owed';
import type { Ending, TermSummary } from '@cobijo/domain/membership/types';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { refundDue } from '@cobijo/domain/rights/requests/refund-due';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';

const ENTRIES_READ = 24;

interface AboutTerm {
  member: Member;
  term: TermSummary;
}

function foresee(term: TermSummary, ending: Ending, ledger: LedgerEntry[]) {
  if (ending.reason === 'withdrawal') {
    const { amount } = refundDue(term, ending, ledger);
    const isWhole = ledger.length < ENTRIES_READ;
    return amount > 0 ? { amount, isWhole, why: 'Es todo lo que pagó por esta póliza.' } : null;
  }
  const owed = refundOwed(term, ending.endsOn, ledger);
  if (!owed) return null;
  const days = owed.days === 1 ? '1 día pago' : `${owed.days} días pagos`;
  const why = `Hay ${days} después de la baja, del ${formatDay(owed.from)} al ${formatDay(owed.through)}.`;
  return { ...owed, why };
}

/** What an ending would leave to return. */
export function RefundPreview({ member, term, ending }: AboutTerm & { ending: Ending }) {
  const ledger = useLiveList(queries.ledgerOf(member.id), ENTRIES_READ);
  return (
    <LiveView live={ledger}>
      {({ rows }) => {
        const owed = foresee(term, ending, rows);
        if (!owed) return null;
        const amount = `${owed.isWhole ? '' : 'al menos '}${formatMoney(owed.amount)}`;
        return (
          <Notice tone="warning" title={`Reintegro que corresponde: ${amount}`}>
            {owed.why} Queda en Solicitudes hasta que se pague.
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
            Espera en <Link to={paths.adminRequests}>Solicitudes</Link> con el código {found.code}.
          </Notice>
        );
      }}
    </LiveView>
  );
}
