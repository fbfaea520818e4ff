import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { Link, useSearchParams } from 'react-router-dom';
import { IN_PLACE, paths } from '@/lib/paths';
import { CardActions } from '@/shared/cards/card-actions';
import { InsuredCard } from '@/shared/cards/insured-card';
import { useInsuredCards } from '@/shared/cards/use-insured-cards';
import { BackToAccount } from '@/shared/session/back-to-account';
import { useWhose, Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { cx } from '@/ui/cx';
import { Muted } from '@/ui/layout';
import { MessagePanel } from '@/ui/message-panel';
import { Main, Page } from '@/ui/page';
import styles from './member-card.module.css';

const TITLE = 'Mi credencial';

const noCard = (
  <Page title={TITLE}>
    <MessagePanel
      illustration="document"
      title="Todavía no tiene credencial"
      action={
        <ButtonLink to={paths.account}>
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </ButtonLink>
      }
    >
      Va a estar aquí apenas se acredite el pago de su plan.
    </MessagePanel>
  </Page>
);

/** Without the site's header and footer, so that it fits a phone held out at a counter. */
export function MemberCardPage() {
  const whose = useWhose();
  const cards = useInsuredCards();
  const [parameters] = useSearchParams();
  const card =
    cards.find(({ personId }) => personId === parameters.get(PERSON_PARAMETER)) ?? cards[0];
  if (!card) return noCard;

  const hasFamily = cards.length > 1;
  const title = hasFamily ? 'Credenciales' : whose(TITLE, 'Credencial de');
  const namesRepeat = new Set(cards.map(({ firstName }) => firstName)).size < cards.length;
  return (
    <Main title={title} className={cx(styles.screen, hasFamily && styles.withFamily)}>
      <div className={styles.bar}>
        <BackToAccount />
        <h1>{title}</h1>
      </div>
      {hasFamily && (
        <nav aria-label="Persona asegurada" className={styles.people}>
          {cards.map(({ personId, firstName, name }) => (
            <Link
              key={personId}
              to={{ search: `?${PERSON_PARAMETER}=${personId}` }}
              replace
              state={IN_PLACE}
              aria-current={personId === card.personId || undefined}
            >
              {namesRepeat ? name : firstName}
            </Link>
          ))}
        </nav>
      )}
      <InsuredCard card={card} />
      <CardActions card={card} />
      {hasFamily && (
        <Muted small className={styles.note}>
          Cada QR verifica a una sola persona. Envíele a cada familiar el suyo.
        </Muted>
      )}
    </Main>
  );
}
