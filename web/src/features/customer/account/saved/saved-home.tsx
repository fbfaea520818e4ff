import { StateBadge } from '@/shared/cover/state-badge';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Page } from '@/ui/page';
import { ActionLinks } from '../home/action-links';
import { CoverStatus } from '../home/cover-status';
import styles from '../home/home.module.css';
import { AsOf, type SavedProps } from './as-of';
import { EmergencyCalls } from './emergency-calls';
import { ChosenCard } from './saved-cards';

/** Laid out as the live home is, so that little moves when that replaces it. */
export function SavedHome({ saved, isOffline }: SavedProps) {
  const { greeting, headline, state, plan, facts, cards } = saved;
  return (
    <Page title="Mi cuenta" width="wide">
      <div className={styles.home}>
        <div className={styles.heading}>
          <h1>{greeting}</h1>
          <AsOf saved={saved} isOffline={isOffline} />
        </div>
        <div className={styles.column}>
          <div className={styles.lead}>
            <CoverStatus state={state} headline={headline} />
          </div>
          {isOffline ? (
            <>
              <EmergencyCalls />
              <ChosenCard cards={cards} />
            </>
          ) : (
            <ActionLinks hasFamily={cards.length > 1} />
          )}
          <Card title={plan} action={<StateBadge state={state} />} className={styles.card}>
            <DescriptionList layout="grid" items={facts} />
          </Card>
        </div>
      </div>
    </Page>
  );
}
