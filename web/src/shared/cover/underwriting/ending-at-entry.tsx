import { endingAtEntry } from '@cobijo/domain/cover/underwriting/moves';
import type { Member } from '@cobijo/domain/people/members/records';
import { refundDue } from '@cobijo/domain/rights/requests/refund-due';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useToday } from '@/lib/use-today';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { useLedgerWithRefunds } from '../../billing/use-ledger';

/** What a decline, or leaving, would do today. It reads the same to the member and to the reviewer. */
export function EndingAtEntry({ member }: { member: Member }) {
  const today = useToday();
  const ledger = useLedgerWithRefunds(member.id);
  const { term } = member.membership;
  if (!term) return null;
  const ending = endingAtEntry(term, today);
  const consequences = [
    member.family.some(({ termId }) => termId === term.id) && 'La baja alcanza a los familiares.',
    member.debit && member.debit.status !== 'cancelled' && 'El débito automático se cancela.',
    'Lo pagado con Mercado Pago vuelve por ese medio, y lo demás por transferencia.',
    'No se puede deshacer.',
  ];
  return (
    <LiveView live={ledger}>
      {({ rows }) => (
        <>
          <DescriptionList
            items={[
              { term: 'Sin cobertura desde', value: formatDay(ending.endsOn) },
              { term: 'Se devuelve', value: formatMoney(refundDue(term, ending, rows).amount) },
            ]}
          />
          <Muted small>{consequences.filter(Boolean).join(' ')}</Muted>
        </>
      )}
    </LiveView>
  );
}
