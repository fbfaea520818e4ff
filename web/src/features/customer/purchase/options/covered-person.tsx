import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName } from '@cobijo/domain/people/members/records';
import { Pencil, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { planChoice, referringProducer } from '@/lib/browser-memory';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useLogout } from '@/shared/session/use-logout';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { Columns } from '@/ui/layout';
import type { Choice } from '../use-plan-choice';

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
    <Card title="Quién queda cubierto">
      <DescriptionList
        items={[
          { term: 'Titular', value: fullName(member) },
          { term: 'CUIL', value: formatCuil(member.cuil) },
          { term: 'Fecha de nacimiento', value: formatDay(member.birthDate) },
        ]}
      />
      <Columns gap={2}>
        <ButtonLink to={paths.profile} variant="secondary" size="sm" icon={Pencil}>
          Corregir mis datos
        </ButtonLink>
        <Button
          variant="secondary"
          size="sm"
          icon={UserRoundPlus}
          onClick={() => setExplaining(true)}
        >
          Es para otra persona
        </Button>
      </Columns>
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
    </Card>
  );
}
