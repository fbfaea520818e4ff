import { LEAVING_REASON_NAMES } from '@cobijo/domain/membership/leaving-reasons';
import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import {
  isConfirmedCancellation,
  isPending,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { describeRequest, KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { RequestBadge } from '@/shared/rights/request-badge';
import { Button, ButtonLink } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { LeavingQuestion } from './leaving-question';
import styles from './requests.module.css';

export function OwnRequest({ request }: { request: MemberRequest }) {
  const { id, kind, code, status, requestedOn, detail, answer, leavingReason } = request;
  const member = useMember();
  const discard = useAction(async () => {
    await callOperation('answerOwnRequest', { requestId: id, answer: 'discard' });
    toast('La solicitud quedó sin efecto', 'success');
  });
  return (
    <Stack as="li" gap={2} className={styles.words}>
      <Cluster justify="between" gap={2}>
        <strong>{KIND_NAMES[kind]}</strong>
        <RequestBadge status={status} />
      </Cluster>
      <Muted small>
        {code} · {formatDay(requestedOn)}
      </Muted>
      {detail && <Muted>«{detail}»</Muted>}
      <p>{describeRequest(request, isDebitStopping(member))}</p>
      {answer && <Notice title="Nuestra respuesta">{answer}</Notice>}
      {leavingReason && (
        <Muted small>Motivo que nos dio: {LEAVING_REASON_NAMES[leavingReason]}</Muted>
      )}
      {isConfirmedCancellation(request) && !leavingReason && (
        <LeavingQuestion
          onAnswer={(reason) => callOperation('giveLeavingReason', { requestId: id, reason })}
        />
      )}
      {discard.refusal && <Notice tone="danger">{discard.refusal.message}</Notice>}
      {isPending(request) && kind !== 'refund' && (
        <Cluster gap={2}>
          {status === 'unconfirmed' && (
            <ButtonLink
              to={kind === 'withdrawal' ? paths.withdrawal : paths.cancellation}
              size="sm"
            >
              Revisar y confirmar
            </ButtonLink>
          )}
          <Button
            variant="secondary"
            size="sm"
            busy={discard.isRunning}
            aria-label={`Descartar la solicitud ${code}`}
            onClick={() => discard.run()}
          >
            Descartar
          </Button>
        </Cluster>
      )}
    </Stack>
  );
}
