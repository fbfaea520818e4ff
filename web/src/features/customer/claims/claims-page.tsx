import { CLAIM_NOTICE_DAYS } from '@cobijo/domain/catalogue/policy';
import { claimOn, isOpen } from '@cobijo/domain/cover/claims/progress';
import { settings } from '@cobijo/domain/shared/settings';
import { useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { telephoneLink } from '@/lib/telephone-link';
import { useToday } from '@/lib/use-today';
import { dropReport, typedReport } from '@/shared/cover/claims/report-draft';
import { useOwnClaims } from '@/shared/cover/claims/use-own-claims';
import { BackToAccount } from '@/shared/session/back-to-account';
import { Button, ButtonLink } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { ClaimList } from './claim-list';
import styles from './claims.module.css';
import { EventPicker } from './event-picker';

function UnsentReport() {
  const { id } = useMember();
  const [isKept, setKept] = useState(!!typedReport(id));
  if (!isKept) return null;
  const discard = () => {
    dropReport(id);
    setKept(false);
  };
  return (
    <Notice
      tone="warning"
      title="Tiene una denuncia sin enviar"
      action={
        <>
          <ButtonLink to={paths.reportClaim} size="sm">
            Seguir completando
          </ButtonLink>
          <Button variant="ghost" size="sm" onClick={discard}>
            Descartar
          </Button>
        </>
      }
    >
      Todavía no la recibimos. Lo que escribió se borra si cierra esta página.
    </Notice>
  );
}

export function ClaimsPage() {
  const today = useToday();
  const live = useOwnClaims();
  const claims = dataOf(live)?.rows.map((claim) => claimOn(claim, today)) ?? [];
  const { claimsPhone } = settings.insurer;
  return (
    <Page title="Siniestros">
      <PageHeading
        back={<BackToAccount />}
        title="Siniestros"
        lead={`Avísenos dentro de los ${CLAIM_NOTICE_DAYS} días. Los papeles pueden esperar.`}
      />
      <UnsentReport />
      {live.status !== 'ready' && <UnreadyView state={live} />}
      <ClaimList title="En curso" claims={claims.filter(isOpen)} />
      {/* Otherwise the open claims would push the choices away from under a finger. */}
      {live.status !== 'loading' && <EventPicker />}
      <ClaimList title="Anteriores" claims={claims.filter((claim) => !isOpen(claim))} />
      <Muted small>
        Si lo prefiere, avise por teléfono al{' '}
        <a href={telephoneLink(claimsPhone)} className={styles.whole}>
          {claimsPhone}
        </a>{' '}
        o por correo a <a href={`mailto:${settings.emails.claims}`}>{settings.emails.claims}</a>,
        con su número de póliza. En una emergencia, llame al 107 o al 911.
      </Muted>
    </Page>
  );
}
