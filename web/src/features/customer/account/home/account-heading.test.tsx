import { debited } from '@cobijo/domain/testing/debits';
import { payment, termFrom } from '@cobijo/domain/testing/histories';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { showToMember } from '@/lib/testing/show-to-member';
import { AccountHeading } from './account-heading';

test.each([
  ['cancellation', 'Hola, Ana', true],
  ['death', 'Cuenta de Ana Paz', false],
] as const)('after a %s the account is headed "%s"', (reason, title, welcomes) => {
  const terms = [termFrom('2057-03-10', { ending: { reason, endsOn: '2057-03-15' } })];
  const member = debited([payment('2057-03-10')], {}, { terms });
  showToMember(<AccountHeading />, { ...member, firstName: 'Ana', lastName: 'Paz' }, '2057-03-20');
  expect(screen.getByRole('heading').textContent).toBe(title);
  expect(screen.queryByText(/bienvenida/) !== null).toBe(welcomes);
});
