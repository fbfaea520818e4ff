import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import { ShieldOff } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/states';

/** Stands in for a service that needs cover today. */
export function NoCover({ title }: { title: string }) {
  const { detail } = coverHeadline(useMember(), useToday());
  const action = (
    <ButtonLink to={paths.paymentsSection}>
      <Whose own="Ver mi situación" other="Ver la situación de" />
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState title={title} icon={ShieldOff} action={action}>
        {detail}
      </EmptyState>
    </Card>
  );
}
