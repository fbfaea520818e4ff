import type { Producer } from '@cobijo/domain/producers/records';
import { settings } from '@cobijo/domain/shared/settings';
import { useEffect, useEffectEvent, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

const { support } = settings.emails;

/** Asks again on returning to the tab, since the link is opened elsewhere. */
function AddressCheck({ email }: { email: string }) {
  const [isVerified, setVerified] = useState<boolean>();
  const check = useAction(async (isAsked: boolean) => {
    const { isAddressVerified } = await callOperation('openPortal', {});
    setVerified(isAddressVerified);
    if (isAsked && !isAddressVerified) toast('Su correo todavía no está confirmado');
  });
  const resend = useAction(async () => {
    await callOperation('resendProducerVerification', {});
    toast('Le enviamos otro enlace', 'success');
  });
  const checkQuietly = useEffectEvent(() => check.run(false));
  useEffect(() => {
    const onFocus = () => checkQuietly();
    onFocus();
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  }, []);

  const refusal = check.refusal ?? resend.refusal;
  if (isVerified !== false && !refusal) return null;
  const actions = (
    <Cluster gap={2}>
      <Button size="sm" busy={check.isRunning} onClick={() => check.run(true)}>
        Ya lo confirmé
      </Button>
      <Button size="sm" variant="secondary" busy={resend.isRunning} onClick={() => resend.run()}>
        Enviar otro enlace
      </Button>
    </Cluster>
  );
  return (
    <Notice tone={refusal ? 'danger' : 'warning'} title="Confirme su correo" action={actions}>
      {refusal?.message ?? `Para ingresar, abra el enlace que enviamos a ${email}.`}
    </Notice>
  );
}

const WAITING = {
  pending: {
    title: 'Su solicitud está pendiente de aprobación',
    text: 'Estamos revisando sus datos y su matrícula. Le avisaremos por correo, y esta página se va a actualizar sola.',
  },
  approved: {
    title: 'Su solicitud fue aprobada',
    text: 'El portal se abre apenas comprobamos su correo.',
  },
};

export function NoAccess({ producer }: { producer: Producer | null }) {
  if (producer?.status === 'pending' || producer?.status === 'approved') {
    const { title, text } = WAITING[producer.status];
    return (
      <>
        <MessagePanel illustration="review" title={title}>
          {text}
        </MessagePanel>
        <AddressCheck key={producer.status} email={producer.email} />
      </>
    );
  }
  const isSuspended = producer?.status === 'suspended';
  return (
    <>
      <MessagePanel
        illustration="lost"
        title={isSuspended ? 'Su cuenta está suspendida' : 'No pudimos aprobar su solicitud'}
      >
        {isSuspended && 'Por ahora no puede ver su cartera ni vender. Lo que ya ganó se conserva. '}
        Si cree que es un error, escríbanos a <a href={`mailto:${support}`}>{support}</a>.
      </MessagePanel>
      {producer?.statusReason && <Notice title="Motivo">{producer.statusReason}</Notice>}
    </>
  );
}
