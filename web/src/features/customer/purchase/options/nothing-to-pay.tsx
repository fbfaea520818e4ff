import { CircleCheck } from 'lucide-react';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/states';

export const NothingToPay = () => (
  <Card>
    <EmptyState
      title="No tiene nada para pagar"
      icon={CircleCheck}
      action={<ButtonLink to={paths.account}>Ir a mi cuenta</ButtonLink>}
    >
      Su póliza tiene fecha de baja, y no le pedimos más pagos por ella.
    </EmptyState>
  </Card>
);
