import { Send } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

async function resendAll() {
  const { queued, hasMore } = await callOperation('resendAllMail', {});
  const done =
    queued === 1
      ? '1 correo volvió a la cola'
      : `${queued.toLocaleString('es-AR')} correos volvieron a la cola`;
  toast(hasMore ? `${done}. Quedan más: pulse de nuevo` : done, 'success');
}

export function ResendAll() {
  const { run, isRunning, refusal } = useAction(resendAll);
  return (
    <>
      <Cluster>
        <Button icon={Send} busy={isRunning} onClick={() => run()}>
          Reenviar todos
        </Button>
        <Muted small>Empiezan a salir en un minuto. Lo que ya no es cierto no se envía.</Muted>
      </Cluster>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </>
  );
}
