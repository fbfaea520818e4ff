import { CircleCheck } from 'lucide-react';
import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/states';

export const NothingToPay = () => (
  <Card>
    <EmptyState
      title="No tiene nada para pagar"
      icon={CircleCheck}
      action={
        <ButtonLink to={paths.account}>
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </ButtonLink>
      }
    >
      Su póliza tiene fecha de baja, y no le pedimos más pagos por ella.
    </EmptyState>
  </Card>
);
