import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName } from '@cobijo/domain/people/members/records';
import { paths } from '@/lib/paths';
import { useCarer, useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { ForSomeoneElse } from '../for-someone-else';
import type { Choice } from '../use-plan-choice';
import styles from './options.module.css';
import { Part } from './part';

export function CoveredPerson({ choice }: { choice: Choice | null }) {
  const member = useMember();
  const isOwn = useCarer() === null;
  return (
    <Part title="Quién queda cubierto">
      <DescriptionList
        layout="tight"
        items={[
          { term: 'Titular', value: fullName(member) },
          { term: 'CUIL', value: formatCuil(member.cuil) },
          { term: 'Fecha de nacimiento', value: formatDay(member.birthDate) },
        ]}
      />
      <div className={styles.corrections}>
        <ButtonLink to={paths.profile} variant="ghost">
          {isOwn ? 'Corregir mis datos' : 'Corregir sus datos'}
        </ButtonLink>
        <ForSomeoneElse choice={choice} />
      </div>
    </Part>
  );
}
