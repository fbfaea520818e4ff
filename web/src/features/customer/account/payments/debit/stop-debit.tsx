import { standingOn } from '@cobijo/domain/membership/standing';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

export function StopDebitDialog({ onClose }: { onClose: () => void }) {
  const standing = standingOn(useMember().membership, useToday());
  const [isUnconfirmed, setUnconfirmed] = useState(false);
  const stop = useAction(async () => {
    const { isConfirmed } = await callOperation('stopDebit', {});
    setUnconfirmed(!isConfirmed);
    if (!isConfirmed) return;
    toast('Detuvimos el débito automático', 'success');
    onClose();
  });

  if (isUnconfirmed) {
    return (
      <Dialog
        key="unconfirmed"
        title="Registramos su pedido"
        onClose={onClose}
        actions={<Button onClick={onClose}>Entendido</Button>}
      >
        <Notice tone="warning" title="Mercado Pago todavía no confirmó la baja del débito" />
        <p>
          Vamos a insistir cada hora hasta que la confirme. Mientras tanto, su cuenta muestra la
          baja como pendiente. Si el próximo cobro está cerca, también puede cancelarlo en Mercado
          Pago, en Suscripciones.
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="¿Detener el débito automático?"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Mantenerlo
          </Button>
          <Button variant="danger" busy={stop.isRunning} onClick={() => stop.run()}>
            Sí, detenerlo
          </Button>
        </>
      }
    >
      <p>No vamos a debitar más cuotas. Puede volver a activarlo más adelante.</p>
      {standing.state === 'active' && !standing.term.ending && (
        <p>
          Esto no da de baja su plan: su próxima cuota vence el{' '}
          <strong>{formatDay(standing.term.chargeDate)}</strong>. Desde entonces, pague cada cuota
          con Mercado Pago o por transferencia.
        </p>
      )}
      {(standing.state === 'grace' || standing.state === 'suspended') && !standing.term.ending && (
        <p>Una vez detenido, puede pagar lo que debe con Mercado Pago o por transferencia.</p>
      )}
      {stop.refusal && <Notice tone="danger">{stop.refusal.message}</Notice>}
    </Dialog>
  );
}
