import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { CHILD, claimant } from '@/lib/testing/claimant';
import { show } from '@/lib/testing/show';
import { savedAccountOf } from '@/shared/saved-account/saved-account-of';
import { SavedCards } from './saved-cards';
import { SavedHome } from './saved-home';

// Paid until 31 July, so the 30 days of grace end on 30 August.
const ana = claimant({ family: [{ ...CHILD, endsOn: '2057-07-01' }] });
const savedOn = (day: string) => savedAccountOf(ana, day, `${day}T15:00:00.000Z`)!;
const openAt = (moment: string) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(moment) });

afterEach(() => vi.useRealTimers());

test('a saved account tells of cover until the last minute of grace', () => {
  openAt('2057-08-30T23:59:00-03:00');
  show(<SavedHome saved={savedOn('2057-08-10')} isOffline />);
  expect(screen.getByRole('heading', { name: 'Hoy tiene cobertura' })).toBeVisible();
  expect(screen.getByText('Con cobertura')).toBeVisible();
});

test('after that it claims neither cover nor the lack of it', () => {
  openAt('2057-08-31T00:00:00-03:00');
  show(<SavedHome saved={savedOn('2057-08-10')} isOffline />);
  expect(screen.getByText('Falta confirmar su cobertura')).toBeVisible();
  expect(screen.getByText('Sin confirmar')).toBeVisible();
  expect(screen.queryByText(/tiene cobertura|Con cobertura|Sin cobertura/i)).toBeNull();
});

test.each([
  ['holder', 'Con cobertura'],
  ['mateo', 'Sin confirmar'],
])('the end of a relative’s cover outdates that card alone: %s', (person, badge) => {
  openAt('2057-07-02T12:00:00-03:00');
  show(
    <SavedCards title="Mi credencial" saved={savedOn('2057-06-10')} isOffline />,
    `/?${PERSON_PARAMETER}=${person}`,
  );
  expect(screen.getByText(badge)).toBeVisible();
});

test('the pharmacy says from when the discount applies', () => {
  openAt('2057-02-01T12:00:00-03:00');
  show(<SavedCards title="Farmacia" showsDiscount saved={savedOn('2057-01-31')} isOffline />);
  expect(screen.getByText('Podrá usarlo desde el 01/02/2057.')).toBeVisible();
});
