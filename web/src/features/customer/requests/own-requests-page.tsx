import { hasLogin } from '@cobijo/domain/people/members/care';
import { queries } from '@cobijo/domain/registry/queries';
import { personalDataRoutes } from '@cobijo/domain/rights/personal-data/downloads';
import { ArrowLeft, ClipboardList, FolderLock, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useCarer, useMember } from '@/lib/session/session';
import { FileButton } from '@/shared/files/file-button';
import { Whose } from '@/ui/account-owner';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Page, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { DataRequestDialog, type DataKind } from './data-request-dialog';
import { OwnRequest } from './own-request';
import styles from './requests.module.css';

const TITLE = 'Privacidad y solicitudes';
const PER_PAGE = 10;

function DataCard() {
  const [asking, setAsking] = useState<DataKind | null>(null);
  const member = useMember();
  // An erasure takes the login with it, so that is for its owner to ask.
  const mayErase = !useCarer() || !hasLogin(member);
  return (
    <Card title="Sus datos personales" icon={FolderLock}>
      <p>
        La copia es un archivo ZIP con lo que registramos <Whose own="sobre usted" other="sobre" />,
        sus declaraciones de salud y los comprobantes que nos envió. Guárdela en un lugar seguro.
      </p>
      <Cluster>
        <FileButton route={personalDataRoutes.personalData} mode="download">
          <Whose own="Descargar mis datos" other="Descargar los datos de" />
        </FileButton>
        <Button variant="secondary" icon={Pencil} onClick={() => setAsking('correction')}>
          Pedir una corrección
        </Button>
        {mayErase && (
          <Button variant="secondary" icon={Trash2} onClick={() => setAsking('deletion')}>
            <Whose own="Eliminar mi cuenta" other="Eliminar la cuenta de" />
          </Button>
        )}
      </Cluster>
      <Muted small>
        El teléfono y el domicilio se cambian al instante en{' '}
        <Link to={paths.profile}>
          <Whose own="Mis datos" other="Datos de" />
        </Link>
        . Sus derechos están en la{' '}
        <Link to={`${paths.privacy}#derechos`}>política de privacidad</Link>.
      </Muted>
      {asking && <DataRequestDialog kind={asking} onClose={() => setAsking(null)} />}
    </Card>
  );
}

export function OwnRequestsPage() {
  const requests = useLiveList(queries.requestsOf(useMember().id), PER_PAGE);
  const back = (
    <ButtonLink to={paths.account} variant="ghost" size="sm" icon={ArrowLeft}>
      <Whose own="Mi cuenta" other="Cuenta de" />
    </ButtonLink>
  );
  return (
    <Page title={TITLE}>
      <PageHeading title={TITLE} lead="Decida sobre sus datos y siga lo que pidió." back={back} />
      <DataCard />
      <Card title={<Whose own="Mis solicitudes" other="Solicitudes de" />} icon={ClipboardList}>
        <LiveView live={requests}>
          {(page) =>
            page.rows.length === 0 ? (
              <Muted>Todavía no hizo ninguna. Aquí verá también sus bajas y sus reintegros.</Muted>
            ) : (
              <>
                <ul className={styles.list}>
                  {page.rows.map((request) => (
                    <OwnRequest key={request.id} request={request} />
                  ))}
                </ul>
                <Pager page={page} />
              </>
            )
          }
        </LiveView>
      </Card>
    </Page>
  );
}
