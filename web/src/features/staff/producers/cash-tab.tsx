import { describeMovement, mostToHandIn } from '@cobijo/domain/producers/pay/cash';
import type { CashMovement, ProducerBalance } from '@cobijo/domain/producers/pay/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { useState } from 'react';
import { useToday } from '@/lib/use-today';
import { CashCard } from '@/shared/producers/pay/cash-card';
import { CashMovements } from '@/shared/producers/pay/cash-movements';
import { Permitted } from '@/shared/staff/permitted';
import { Button } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import { AnnulMovementDialog, CeilingDialog, HandInDialog } from './cash-dialogs';

const canBeAnnulled = ({ kind, isUndone }: CashMovement) =>
  !isUndone && (kind === 'taken' || kind === 'handed-in');

export function CashTab({ producer, balance }: { producer: Producer; balance: ProducerBalance }) {
  const [open, setOpen] = useState<'ceiling' | 'hand-in' | CashMovement | null>(null);
  const dialog = { balance, onClose: () => setOpen(null) };
  const isAllowed = balance.cashCeiling !== null;
  const mayHandIn = mostToHandIn(balance, 'bank', useToday()) > 0;
  const annulButton = (movement: CashMovement) =>
    canBeAnnulled(movement) && (
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Anular: ${describeMovement(movement)}`}
        onClick={() => setOpen(movement)}
      >
        Anular
      </Button>
    );
  return (
    <>
      <CashCard balance={balance} />
      <Cluster gap={2}>
        {mayHandIn && (
          <Button
            variant={balance.cashHeld > 0 ? 'primary' : 'secondary'}
            onClick={() => setOpen('hand-in')}
          >
            Registrar una rendición
          </Button>
        )}
        {(isAllowed || producer.status === 'approved') && (
          <Permitted to="producers.manage">
            <Button variant="secondary" onClick={() => setOpen('ceiling')}>
              {isAllowed ? 'Cambiar el tope o el permiso' : 'Habilitar el cobro en efectivo'}
            </Button>
          </Permitted>
        )}
      </Cluster>
      <CashMovements producerId={producer.id} actionFor={annulButton} />
      {open === 'ceiling' && <CeilingDialog {...dialog} />}
      {open === 'hand-in' && <HandInDialog {...dialog} />}
      {open && typeof open === 'object' && <AnnulMovementDialog {...dialog} movement={open} />}
    </>
  );
}
