import { StateBadge } from '@/shared/cover/state-badge';
import { isOutdated } from '@/shared/saved-account/saved-account';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { ActionLinks } from '../home/action-links';
import { CoverStatus } from '../home/cover-status';
import styles from '../home/home.module.css';
import { AsOf, type SavedProps } from './as-of';
import { EmergencyCalls } from './emergency-calls';
import { ChosenCard } from './saved-cards';

/**
 * Laid out as the live home is, so that little moves when that replaces it. With no signal the card
 * leads, so that its QR is on the first screen.
 */
export function SavedHome({ saved, isOffline }: SavedProps) {
  const { greeting, headline, state, plan, facts, cards } = saved;
  const isKnown = !cards.slice(0, 1).some(isOutdated);
  return (
    <Page title="Mi cuenta" width="wide">
      <div className={styles.home}>
        <div className={styles.heading}>
          <h1>{greeting}</h1>
          <AsOf saved={saved} isOffline={isOffline} />
        </div>
        <div className={styles.column}>
          {isOffline && (
            <>
              <EmergencyCalls />
              <ChosenCard cards={cards} />
            </>
          )}
          <div className={styles.lead}>
            {isKnown ? (
              <CoverStatus state={state} headline={headline} />
            ) : (
              <Notice tone="warning" title="Falta confirmar su cobertura">
                Puede haber cambiado desde la última vez que abrió su cuenta. El QR de su credencial
                siempre muestra el estado de hoy.
              </Notice>
            )}
          </div>
          {!isOffline && <ActionLinks hasFamily={cards.length > 1} />}
          <Card
            title={plan}
            action={isKnown && <StateBadge state={saved.isLeaving ? 'leaving' : state} />}
            className={styles.card}
          >
            <DescriptionList layout="grid" items={facts} />
          </Card>
        </div>
      </div>
    </Page>
  );
}
