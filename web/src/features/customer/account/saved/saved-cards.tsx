import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useSearchParams } from 'react-router-dom';
import { InsuredCard } from '@/shared/cards/insured-card';
import { isOutdated, type SavedCard } from '@/shared/saved-account/saved-account';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { TabLinks } from '@/ui/tab-links';
import { AsOf, type SavedProps } from './as-of';

const searchOf = ({ personId }: SavedCard) => `?${PERSON_PARAMETER}=${personId}`;

interface ChosenCardProps {
  cards: SavedCard[];
  showsDiscount?: boolean;
}

export function ChosenCard({ cards, showsDiscount }: ChosenCardProps) {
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
      {showsDiscount && !isOutdated(card) && (
        <Notice tone="info">
          <strong>{card.discount}</strong>
        </Notice>
      )}
      <InsuredCard card={card} isOutdated={isOutdated(card)} />
    </Stack>
  );
}

type SavedCardsProps = SavedProps & { title: string; showsDiscount?: boolean };

export const SavedCards = ({ title, showsDiscount, ...props }: SavedCardsProps) => (
  <Page title={title} width="narrow">
    <Stack gap={2}>
      <div>
        <h1>{title}</h1>
        <AsOf {...props} />
      </div>
      <ChosenCard cards={props.saved.cards} showsDiscount={showsDiscount} />
    </Stack>
  </Page>
);
