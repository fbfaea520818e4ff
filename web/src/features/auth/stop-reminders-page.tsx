import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';

const TEXTS = {
  asking: {
    illustration: 'shelter',
    title: '¿Dejamos de recordarle su compra?',
    text: 'Su cuenta queda como está, y puede terminar la compra cuando quiera.',
  },
  stopped: {
    illustration: 'done',
    title: 'No le enviaremos más recordatorios',
    text: 'Si contrata un plan, sí va a recibir sus comprobantes y los avisos de su póliza.',
  },
  unknown: {
    illustration: 'lost',
    title: 'Este enlace no sirve',
    text: 'Puede estar incompleto, o la cuenta ya no existe. Vuelva a abrirlo desde el correo.',
  },
} as const;

/** Opening it changes nothing, because mail scanners open links too. */
export function StopRemindersPage() {
  const token = useSearchParams()[0].get('oobCode') ?? '';
  const [outcome, setOutcome] = useState<keyof typeof TEXTS>('asking');
  const stop = useAction(async () => {
    const { isStopped } = await callOperation('stopSignUpReminders', { token });
    setOutcome(isStopped ? 'stopped' : 'unknown');
  });
  const { text, ...panel } = TEXTS[outcome];
  const action = outcome === 'asking' && (
    <Button busy={stop.isRunning} onClick={stop.run}>
      No recibir más recordatorios
    </Button>
  );
  return (
    <Page title="Recordatorios" width="narrow">
      <div aria-live="polite">
        <MessagePanel {...panel} action={action}>
          {text}
        </MessagePanel>
      </div>
      {stop.refusal && <Notice tone="danger">{stop.refusal.message}</Notice>}
    </Page>
  );
}
