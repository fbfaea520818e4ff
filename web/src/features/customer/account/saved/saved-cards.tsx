import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';
import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useSearchParams } from 'react-router-dom';
import { InsuredCard } from '@/shared/cards/insured-card';
import { Stack } from '@/ui/layout';
import { Page } from '@/ui/page';
import { TabLinks } from '@/ui/tab-links';
import { AsOf, type SavedProps } from './as-of';

const searchOf = ({ personId }: InsuredCardData) => `?${PERSON_PARAMETER}=${personId}`;

export function ChosenCard({ cards }: { cards: InsuredCardData[] }) {
  const chosen = useSearchParams()[0].get(PERSON_PARAMETER);
  const card = cards.find(({ personId }) => personId === chosen) ?? cards[0];
  if (!card) return null;
  return (
    <Stack gap={2}>
      {cards.length > 1 && (
        <TabLinks
          label="De quién es la credencial"
          tabs={cards.map((each) => ({ search: searchOf(each), label: each.firstName }))}
          current={searchOf(card)}
        />
      )}
      <InsuredCard card={card} />
    </Stack>
  );
}

export const SavedCards = ({ title, ...props }: SavedProps & { title: string }) => (
  <Page title={title} width="narrow">
    <Stack gap={2}>
      <div>
        <h1>{title}</h1>
        <AsOf {...props} />
      </div>
      <ChosenCard cards={props.saved.cards} />
    </Stack>
  </Page>
);
