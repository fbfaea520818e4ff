import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { describeCancelledCover } from '@cobijo/domain/rights/requests/cancelled-cover';
import { effectOf } from '@cobijo/domain/rights/requests/effect';
import type { EndingKind } from '@cobijo/domain/rights/requests/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { useDecreedDays } from '@/shared/holidays/use-decreed-days';
import { useUnconfirmedRequests } from '@/shared/rights/use-unconfirmed-requests';
import { Whose } from '@/ui/account-owner';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EffectNotice } from './effect-notice';
import type { AnsweredRequest } from './ending-outcome';
import { ENDING_TEXTS } from './ending-texts';

export type OwnAnsweredRequest = AnsweredRequest & { id: string };

interface SignedInEndingFormProps {
  kind: EndingKind;
  member: Member;
  onAnswered: (request: OwnAnsweredRequest) => void;
}

/** A signed-in member needs no e-mail to confirm. One that they left unconfirmed keeps its day. */
export function SignedInEndingForm({ kind, member, onAnswered }: SignedInEndingFormProps) {
  const today = useToday();
  const ledger = useLedgerWithRefunds(member.id);
  const decreed = useDecreedDays();
  const earlier = useUnconfirmedRequests(member.id).find((each) => each.kind === kind);
  const { run, isRunning, refusal } = useAction(async () =>
    onAnswered(
      await (earlier
        ? callOperation('answerOwnRequest', { requestId: earlier.id, answer: 'confirm' })
        : callOperation('makeRequest', { kind, detail: '' })),
    ),
  );
  if (ledger.status !== 'ready') return <UnreadyView state={ledger} />;
  if (decreed.status !== 'ready') return <UnreadyView state={decreed} />;

  const asked = { kind, requestedOn: earlier?.requestedOn ?? today };
  const effect = effectOf(asked, {
    membership: member.membership,
    claims: member.claims,
    ledger: ledger.data.rows,
    today,
    decreed: decreed.data.map(({ day }) => day),
  });
  const coverLeft =
    kind === 'cancellation' && effect.kind === 'ends'
      ? describeCancelledCover(member, effect.endsOn, today)
      : undefined;
  return (
    <Card title={`Plan de ${fullName(member)}`}>
      {earlier && (
        <Muted>
          Ya lo pidió el {formatDay(earlier.requestedOn)}, con el código {earlier.code}, y cuenta
          desde ese día. Si no fue usted, descártelo antes en{' '}
          <Link to={paths.ownRequests}>sus solicitudes</Link>.
        </Muted>
      )}
      <EffectNotice
        kind={kind}
        effect={effect}
        isDebitStopping={isDebitStopping(member)}
        coverLeft={coverLeft}
      />
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      {effect.kind !== 'already-ended' && (
        <Button variant="danger" block busy={isRunning} onClick={() => run()}>
          {ENDING_TEXTS[kind].confirm}
        </Button>
      )}
      <ButtonLink to={paths.account} variant="ghost" block>
        <Whose own="Volver a mi cuenta" other="Volver a la cuenta de" />
      </ButtonLink>
    </Card>
  );
}
