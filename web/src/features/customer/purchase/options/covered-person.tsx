import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName } from '@cobijo/domain/people/members/records';
import { useState } from 'react';
import { planChoice, referringProducer } from '@/lib/browser-memory';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useLogout } from '@/shared/session/use-logout';
import { Button, ButtonLink } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import type { Choice } from '../use-plan-choice';
import styles from './options.module.css';
import { Part } from './part';

export function CoveredPerson({ choice }: { choice: Choice | null }) {
  const member = useMember();
  const logout = useLogout(paths.register, { keepsPlan: true });
  const [isExplaining, setExplaining] = useState(false);

  function registerSomeoneElse() {
    if (choice) planChoice.set(choice);
    if (member.producer) referringProducer.set(member.producer.dni);
    logout();
  }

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
          Corregir mis datos
        </ButtonLink>
        <Button variant="ghost" onClick={() => setExplaining(true)}>
          Es para otra persona
        </Button>
      </div>
      {isExplaining && (
        <Dialog
          title="Un plan para otra persona"
          onClose={() => setExplaining(false)}
          actions={
            <>
              <Button variant="secondary" onClick={() => setExplaining(false)}>
                Seguir con mi compra
              </Button>
              <Button onClick={registerSomeoneElse}>Cerrar sesión y registrarla</Button>
            </>
          }
        >
          <p>Cada titular necesita su propia cuenta, con su propio correo y su propio CUIL.</p>
          <p>
            Vamos a cerrar su sesión para que registre a esa persona. Conservamos el plan elegido
            {member.producer && ' y el productor'}, y su cuenta queda como está.
          </p>
        </Dialog>
      )}
    </Part>
  );
}
