import type { LinkedRequest } from '@cobijo/domain/rights/requests/operations';
import { isConfirmedCancellation, type EndingKind } from '@cobijo/domain/rights/requests/records';
import { describeEffect } from '@cobijo/domain/rights/requests/wording';
import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { MessagePanel } from '@/ui/message-panel';
import { LeavingQuestion, type SendReason } from './leaving-question';
import { TrackingCode } from './tracking-code';

export type AnsweredRequest = Pick<LinkedRequest, 'code' | 'status' | 'effect'>;

const DONE = { withdrawal: 'Registramos su arrepentimiento', cancellation: 'Registramos su baja' };

function wordsFor(kind: EndingKind, { status, effect }: AnsweredRequest, isDebitStopping: boolean) {
  if (status === 'refused')
    return { title: 'No pudimos hacer lo que pidió', text: 'Vea la respuesta en su cuenta.' };
  if (status === 'discarded' || !effect)
    return { title: 'La solicitud quedó sin efecto', text: 'No cambió nada en su cuenta.' };
  const title = status === 'done' ? DONE[kind] : 'Estamos revisando su solicitud';
  return {
    title,
    text: `${describeEffect(kind, effect, isDebitStopping)} Le enviamos la constancia por correo.`,
  };
}

interface EndingOutcomeProps {
  kind: EndingKind;
  request: AnsweredRequest;
  isDebitStopping: boolean;
  onReason: SendReason;
}

export function EndingOutcome({ kind, request, isDebitStopping, onReason }: EndingOutcomeProps) {
  const { title, text } = wordsFor(kind, request, isDebitStopping);
  const action = (
    <>
      <TrackingCode code={request.code} />
      <ButtonLink to={paths.ownRequests} variant="secondary">
        <Whose own="Ver mis solicitudes" other="Ver las solicitudes de" />
      </ButtonLink>
    </>
  );
  const illustration = request.status === 'done' ? 'done' : 'review';
  return (
    <>
      <MessagePanel illustration={illustration} title={title} action={action}>
        {text}
      </MessagePanel>
      {isConfirmedCancellation({ ...request, kind }) && (
        <Card>
          <LeavingQuestion onAnswer={onReason} />
        </Card>
      )}
    </>
  );
}
