import type { PayerSuggestion } from '@cobijo/domain/billing/held-payments/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { memberKeyOf, memberWithKey } from '@cobijo/domain/people/members/member-key';
import { fullName } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';

const MAX_MATCHES = 5;

/** Looked up live, because the previous site's buyers pay first and register afterwards. */
export function SuggestedMember({
  suggestion: { email, choice },
}: {
  suggestion: PayerSuggestion;
}) {
  const key = memberKeyOf(email);
  const found = useLiveList(queries.membersWithKey(key), MAX_MATCHES);
  if (found.status !== 'ready') return <UnreadyView state={found} />;
  const match = memberWithKey(found.data.rows, key);
  const stated = `El pago indica el correo ${email}${choice ? ` y el plan ${planLabel(choice)}` : ''}.`;
  if (!match.ok) return <Notice>{stated} Todavía no hay un titular con ese correo.</Notice>;
  return (
    <Notice>
      <strong>Titular probable:</strong>{' '}
      <Link to={paths.adminMember(match.value.id)}>{fullName(match.value)}</Link>. {stated} Revise
      el importe antes de acreditarlo.
    </Notice>
  );
}
