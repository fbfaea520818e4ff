import { MAX_CARED_FOR } from '@cobijo/domain/people/carers/rules';
import { hasOnlyCarerDetails, onlyCares } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { FolderLock, KeyRound, Pencil, ShieldCheck, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';
import { paths } from '@/lib/paths';
import { useMember, useOwnMember } from '@/lib/session/session';
import { LogoutButton } from '@/shared/session/logout-button';
import { Button, ButtonLink } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LinkList } from '@/ui/link-list';
import { Page, PageHeading } from '@/ui/page';
import { CarerDetailsDialog } from './carer-details-dialog';
import styles from './people.module.css';
import { CaredForRow, PersonRow } from './person-row';

/** All the account that someone with no policy needs. */
function OwnAccount({ own }: { own: Member }) {
  const [isEditing, setEditing] = useState(false);
  const link = (route: string) => routeFor(own.id, route);
  return (
    <Stack as="section" gap={3}>
      <Cluster justify="between">
        <h2>Su propia cuenta</h2>
        {hasOnlyCarerDetails(own) && (
          <Button variant="ghost" icon={Pencil} onClick={() => setEditing(true)}>
            Mis datos
          </Button>
        )}
      </Cluster>
      <LinkList
        links={[
          !hasOnlyCarerDetails(own) && {
            to: link(paths.profile),
            title: 'Mis datos',
            icon: Pencil,
          },
          { to: link(paths.signInDetails), title: 'Correo y contraseña', icon: KeyRound },
          { to: link(paths.ownRequests), title: 'Privacidad y solicitudes', icon: FolderLock },
          { to: link(paths.payment), title: 'Contratar un plan para mí', icon: ShieldCheck },
        ]}
      />
      {isEditing && <CarerDetailsDialog carer={own} onClose={() => setEditing(false)} />}
    </Stack>
  );
}

export function PeoplePage() {
  const own = useOwnMember();
  const onScreenId = useMember().id;
  const { caresFor = [] } = own;
  const isEmpty = caresFor.length === 0;
  return (
    <Page title="Personas a su cargo" width="narrow" actions={<LogoutButton />}>
      <PageHeading
        title={isEmpty ? 'Personas a su cargo' : '¿A quién quiere ver?'}
        lead={
          isEmpty &&
          'Puede contratar el plan de un padre, una madre u otra persona, y administrarlo desde esta cuenta. No hace falta que tenga correo.'
        }
      />
      {!(isEmpty && onlyCares(own)) && (
        <ul className={styles.people}>
          {!onlyCares(own) && <PersonRow person={own} isOwn isOnScreen={onScreenId === own.id} />}
          {caresFor.map((id) => (
            <CaredForRow key={id} id={id} isOnScreen={onScreenId === id} />
          ))}
        </ul>
      )}
      {caresFor.length < MAX_CARED_FOR ? (
        <ButtonLink
          to={paths.addHolder}
          variant={isEmpty ? 'primary' : 'secondary'}
          icon={UserRoundPlus}
          block
        >
          Contratar para otra persona
        </ButtonLink>
      ) : (
        <Muted>Tiene {MAX_CARED_FOR} personas a cargo, que es el máximo.</Muted>
      )}
      <Muted small>
        Si esa persona ya tiene cuenta, puede invitarlo desde su Perfil, en «Quién administra esta
        póliza».
      </Muted>
      {onlyCares(own) && <OwnAccount own={own} />}
    </Page>
  );
}
