import { FAMILY } from '@cobijo/domain/catalogue/policy';
import { familyClosure } from '@cobijo/domain/cover/family/admission';
import { relativesIn } from '@cobijo/domain/cover/family/family-cover';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { UserPlus, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ReviewNotices } from '@/shared/cover/underwriting/review-notices';
import { BackToAccount } from '@/shared/session/back-to-account';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { RelativeCard } from './relative-card';
import { RemoveDialog } from './remove-dialog';

export function FamilyPage() {
  const member = useMember();
  const today = useToday();
  // Kept here because a dropped request leaves the list before its answer arrives.
  const [removing, setRemoving] = useState<Relative | null>(null);
  const closure = familyClosure(member, today);
  const relatives = [
    ...relativesIn(member, today, ['pending', 'rejected']),
    ...relativesIn(member, today, ['covered', 'suspended']),
    ...relativesIn(member, today, ['ended']),
  ];
  const add = !closure && (
    <ButtonLink to={paths.addRelative} icon={UserPlus}>
      Sumar un familiar
    </ButtonLink>
  );
  return (
    <Page title="Mi grupo familiar">
      <PageHeading
        back={<BackToAccount />}
        title={<Whose own="Mi grupo familiar" other="Grupo familiar de" />}
        lead="Tienen su mismo plan, y su cuota no cambia."
        aside={relatives.length > 0 && add}
      />
      <ReviewNotices onlyFamily />
      {closure && <Notice>{closure}</Notice>}
      {relatives.length === 0 && (
        <Card>
          <EmptyState title="Todavía no sumó a nadie" icon={UsersRound} action={add}>
            Puede sumar a su cónyuge o conviviente, y a sus hijos solteros menores de{' '}
            {FAMILY.childAgeLimit} años o con incapacidad total.
          </EmptyState>
        </Card>
      )}
      {relatives.map((relative) => (
        <RelativeCard
          key={relative.id}
          relative={relative}
          onRemove={() => setRemoving(relative)}
        />
      ))}
      <Muted small>
        Pida el alta dentro de los {FAMILY.additionDays} días de un nacimiento o un casamiento, y la
        baja dentro de los {FAMILY.changeNoticeDays} días de una separación o del casamiento de un
        hijo. Si pide un alta más tarde, auditoría médica decide si la admite. Lea las{' '}
        <Link to={`${paths.terms}#conyuge-o-conviviente`}>condiciones</Link>.
      </Muted>
      {removing && <RemoveDialog relative={removing} onClose={() => setRemoving(null)} />}
    </Page>
  );
}
