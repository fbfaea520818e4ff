import { canBecome } from '@cobijo/domain/producers/review';
import type { Producer } from '@cobijo/domain/producers/records';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import { ApproveDialog, EmailDialog, RateDialog, RefuseDialog } from './producer-dialogs';

type Action = 'approve' | 'reject' | 'suspend' | 'rate' | 'email';

/** What an admin can do with a producer in their present status. */
export function ProducerActions({
  producer,
  isInFile,
}: {
  producer: Producer;
  isInFile?: boolean;
}) {
  const [open, setOpen] = useState<Action | null>(null);
  const dialog = { producer, onClose: () => setOpen(null) };
  const button = (action: Action, label: string) => (
    <Button
      size="sm"
      variant={action === 'approve' ? 'primary' : 'secondary'}
      onClick={() => setOpen(action)}
    >
      {label}
    </Button>
  );
  return (
    <Cluster gap={2}>
      {canBecome(producer, 'approved') &&
        button('approve', producer.status === 'suspended' ? 'Rehabilitar' : 'Aprobar')}
      {canBecome(producer, 'rejected') && button('reject', 'Rechazar')}
      {producer.status === 'approved' && button('rate', 'Cambiar la comisión')}
      {isInFile && button('email', 'Cambiar el correo')}
      {canBecome(producer, 'suspended') && button('suspend', 'Suspender')}
      {open === 'approve' && <ApproveDialog {...dialog} />}
      {open === 'reject' && <RefuseDialog {...dialog} operation="rejectProducer" />}
      {open === 'suspend' && <RefuseDialog {...dialog} operation="suspendProducer" />}
      {open === 'email' && <EmailDialog {...dialog} />}
      {open === 'rate' && <RateDialog {...dialog} />}
    </Cluster>
  );
}
