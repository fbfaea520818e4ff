import { lastDayOf, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

export function RemoveDialog({ relative, onClose }: { relative: Relative; onClose: () => void }) {
  const lastDay = formatDay(lastDayOf(monthOf(useToday())));
  const words = relative.enteredOn
    ? {
        title: `¿Dar de baja a ${relative.firstName}?`,
        text: `Sigue en su plan hasta el ${lastDay}. La baja no se puede deshacer: para volver hará falta otra declaración, y las carencias empezarán de nuevo.`,
        confirm: 'Confirmar la baja',
        done: 'Baja registrada',
      }
    : {
        title: `¿Quitar el pedido de ${relative.firstName}?`,
        text: 'Puede hacer uno nuevo más adelante, con otra declaración jurada.',
        confirm: 'Quitar el pedido',
        done: 'Pedido quitado',
      };
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('removeRelative', { relativeId: relative.id });
    onClose();
    toast(words.done, 'success');
  });
  return (
    <Dialog
      title={words.title}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Volver
          </Button>
          <Button variant="danger" busy={isRunning} onClick={() => run()}>
            {words.confirm}
          </Button>
        </>
      }
    >
      <p>{words.text}</p>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}
