import { describeDiscount, pharmacyDiscountOn } from '@cobijo/domain/cover/benefits/pharmacy';
import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useSearchParams } from 'react-router-dom';
import { PHARMACY } from '@/content/care';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { InsuredCard } from '@/shared/cards/insured-card';
import { useInsuredCards } from '@/shared/cards/use-insured-cards';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { TabLinks } from '@/ui/tab-links';
import styles from './care.module.css';
import { NoCover } from './no-cover';

const searchOf = (personId: string) => `?${PERSON_PARAMETER}=${personId}`;

export function PharmacyPage() {
  const member = useMember();
  const today = useToday();
  const cards = useInsuredCards().filter(({ isCovered }) => isCovered);
  const chosen = useSearchParams()[0].get(PERSON_PARAMETER);
  const card = cards.find(({ personId }) => personId === chosen) ?? cards[0];
  const discount = card && pharmacyDiscountOn(member, card.personId, today);
  const tone = discount?.status === 'unknown-entry' ? 'info' : 'warning';
  return (
    <Page title="Farmacia">
      {card && discount ? (
        <Stack gap={3}>
          <PageHeading title="Farmacia" lead={PHARMACY.lead} />
          {cards.length > 1 && (
            <TabLinks
              label="Para quién es"
              tabs={cards.map((each) => ({
                search: searchOf(each.personId),
                label: each.firstName,
              }))}
              current={searchOf(card.personId)}
            />
          )}
          <div aria-live="polite">
            <Notice tone={discount.status === 'available' ? 'success' : tone}>
              <strong>{describeDiscount(discount)}</strong>
            </Notice>
          </div>
          <div className={styles.counter}>
            <InsuredCard card={card} />
            <Card title="Cómo usarlo">
              <ol className={styles.steps}>
                {PHARMACY.steps.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
            </Card>
          </div>
        </Stack>
      ) : (
        <>
          <PageHeading title="Farmacia" lead={PHARMACY.lead} />
          <NoCover title="El descuento es para quien tiene cobertura" />
        </>
      )}
    </Page>
  );
}
