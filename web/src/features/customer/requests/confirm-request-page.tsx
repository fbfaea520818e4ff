import type { LinkedRequest } from '@cobijo/domain/rights/requests/operations';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useMailedLink } from '@/lib/use-mailed-link';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { EffectNotice } from './effect-notice';
import { EndingOutcome } from './ending-outcome';
import { ENDING_TEXTS } from './ending-texts';

const TITLE = 'Confirme su solicitud';

const readLink = (token: string) => callOperation('readRequestLink', { token });

const deadLink = (
  <MessagePanel
    illustration="lost"
    title="Este enlace ya no sirve"
    action={<ButtonLink to={paths.ownRequests}>Ver mis solicitudes</ButtonLink>}
  >
    Venció, está incompleto o su cuenta cambió de correo. Puede pedir el arrepentimiento o la baja
    de nuevo, desde el inicio del sitio.
  </MessagePanel>
);

interface QuestionProps {
  token: string;
  request: LinkedRequest;
  onAnswered: (request: LinkedRequest | null) => void;
}

function Question({ token, request, onAnswered }: QuestionProps) {
  const { kind, code, requestedOn, effect } = request;
  const [chosen, setChosen] = useState<string>();
  const { run, isRunning, refusal } = useAction(async (answer: 'confirm' | 'discard') => {
    setChosen(answer);
    onAnswered(await callOperation('answerRequestLink', { token, answer }));
  });
  return (
    <Stack gap={5}>
      <PageHeading title={TITLE} lead="Todavía no cambió nada en su plan." />
      <Card>
        <DescriptionList
          items={[
            { term: 'Solicitud', value: KIND_NAMES[kind] },
            { term: 'Cuenta desde el', value: formatDay(requestedOn) },
            { term: 'Código de seguimiento', value: code },
          ]}
        />
        {effect && (
          <EffectNotice kind={kind} effect={effect} isDebitStopping={request.isDebitStopping} />
        )}
        {refusal && <Notice tone="danger">{refusal.message}</Notice>}
        <Button
          variant="danger"
          block
          busy={isRunning && chosen === 'confirm'}
          onClick={() => run('confirm')}
        >
          {ENDING_TEXTS[kind].confirm}
        </Button>
        <Button
          variant="secondary"
          block
          busy={isRunning && chosen === 'discard'}
          onClick={() => run('discard')}
        >
          Descartar la solicitud
        </Button>
      </Card>
    </Stack>
  );
}

/** Opening it only reads, because mail scanners open links. */
export function ConfirmRequestPage() {
  const { code: token, outcome } = useMailedLink(readLink);
  const [answered, setAnswered] = useState<LinkedRequest | null>();
  const focusRef = useFocusOnChange<HTMLDivElement>(answered);
  return (
    <Page title={TITLE} width="narrow">
      <div ref={focusRef}>
        <LiveView live={outcome}>
          {(opened) => {
            const request = answered === undefined ? opened : answered;
            if (!request) return deadLink;
            return request.status === 'unconfirmed' ? (
              <Question token={token} request={request} onAnswered={setAnswered} />
            ) : (
              <EndingOutcome
                kind={request.kind}
                request={request}
                isDebitStopping={!!request.isDebitStopping}
                onReason={(reason) => callOperation('giveLeavingReasonByLink', { token, reason })}
              />
            );
          }}
        </LiveView>
      </div>
    </Page>
  );
}
