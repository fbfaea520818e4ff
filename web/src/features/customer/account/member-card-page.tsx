import { PLANS } from '@cobijo/domain/catalogue/plans';
import { standingOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { fullName } from '@cobijo/domain/people/members/records';
import { QRCodeSVG } from 'qrcode.react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { BackToAccount } from '@/shared/session/back-to-account';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { cx } from '@/ui/cx';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Logo } from '@/ui/logo';
import { MessagePanel } from '@/ui/message-panel';
import { Main, Page } from '@/ui/page';
import { StateBadge } from '@/shared/cover/state-badge';
import accountStyles from './account.module.css';
import styles from './member-card.module.css';
import { hasPolicy } from './standings';

const TITLE = 'Mi credencial';

/** The blank border, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

const noCard = (
  <Page title={TITLE}>
    <MessagePanel
      illustration="document"
      title="Todavía no tiene credencial"
      action={<ButtonLink to={paths.account}>Ir a mi cuenta</ButtonLink>}
    >
      Va a estar aquí apenas se acredite el pago de su plan.
    </MessagePanel>
  </Page>
);

/** Without the site's header and footer, so that it fits a phone held out at a counter. */
export function MemberCardPage() {
  const member = useMember();
  const standing = standingOn(member.membership, useToday());
  if (!hasPolicy(standing)) return noCard;

  const { verificationCode: code } = member;
  const { origin, host } = window.location;
  const hasCover = isCovered(standing.state);
  return (
    <Main title={TITLE} className={styles.screen}>
      <div className={styles.bar}>
        <BackToAccount />
        <h1>{TITLE}</h1>
      </div>
      <Card
        tone={hasCover ? 'brand' : 'plain'}
        className={cx(styles.card, hasCover && accountStyles.credential)}
      >
        <Cluster justify="between" gap={2}>
          <Logo tone={hasCover ? 'light' : undefined} />
          <StateBadge state={standing.state} />
        </Cluster>
        <h2 className={styles.name}>{fullName(member)}</h2>
        <DescriptionList
          layout="grid"
          items={[
            { term: 'Plan', value: PLANS[standing.plan.planId].title },
            { term: 'Póliza', value: standing.term.policyNumber },
          ]}
        />
        <div className={styles.pass}>
          <QRCodeSVG
            value={origin + paths.verificationOf(code)}
            level="M"
            marginSize={QUIET_ZONE}
            aria-label="Código QR para verificar su cobertura"
          />
          <p translate="no">
            <span className="visually-hidden">Código de verificación: </span>
            {formatVerificationCode(code)}
          </p>
        </div>
        <Muted small className={styles.hint}>
          {hasCover ? (
            <>
              Se verifica con el QR, o con el código en <strong>{host + paths.verification}</strong>
            </>
          ) : (
            'Hoy no tiene cobertura, y eso es lo que va a ver quien escanee el QR.'
          )}
        </Muted>
      </Card>
    </Main>
  );
}
