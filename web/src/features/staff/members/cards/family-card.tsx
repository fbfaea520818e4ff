import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { relativeStateOn } from '@cobijo/domain/cover/family/family-cover';
import { RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { Permitted } from '@/shared/staff/permitted';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { RELATIVE_BADGES, relativeDates } from '@/shared/cover/relative-status';
import { DialogButton } from '../actions/dialog-button';
import { CorrectRelativeDialog, EndRelativeDialog } from '../actions/relative-dialogs';
import styles from './member.module.css';
import { Row } from './paged-rows';

export function FamilyCard({ member }: { member: Member }) {
  const today = useToday();
  if (member.family.length === 0) return null;
  return (
    <Card
      title="Grupo familiar"
      action={
        member.familyWaitingSince && (
          <Permitted to="health.review">
            <ButtonLink to={paths.adminEntries} variant="secondary" size="sm">
              Revisar pedidos
            </ButtonLink>
          </Permitted>
        )
      }
    >
      <ul className={styles.rows}>
        {member.family.map((relative) => {
          const state = relativeStateOn(relative, member.membership, today);
          const name = fullName(relative);
          const facts = [
            RELATION_NAMES[relative.relation],
            `CUIL ${formatCuil(relative.cuil)}`,
            `Nació el ${formatDay(relative.birthDate)}`,
            ...(relative.phone ? [`Teléfono ${formatPhone(relative.phone)}`] : []),
            relativeDates(relative, member.membership, today),
          ];
          const about = { member, relative };
          return (
            <li key={relative.id} className={styles.row}>
              <Row title={name} detail={facts.join(' · ')}>
                {RELATIVE_BADGES[state]}
                <Permitted to={['members.edit', 'health.review']}>
                  <DialogButton
                    label="Corregir"
                    aria-label={`Corregir a ${name}`}
                    variant="ghost"
                    dialog={(close) => <CorrectRelativeDialog {...about} onClose={close} />}
                  />
                </Permitted>
                {relative.enteredOn && (
                  <Permitted to="members.edit">
                    <DialogButton
                      label="Dar de baja"
                      aria-label={`Dar de baja a ${name}`}
                      variant="ghost"
                      isSpent={state === 'ended'}
                      dialog={(close) => <EndRelativeDialog {...about} onClose={close} />}
                    />
                  </Permitted>
                )}
              </Row>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
