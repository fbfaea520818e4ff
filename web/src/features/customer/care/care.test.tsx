import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { CHILD, CLAIM_DAY, claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { DoctorPage } from './doctor-page';
import { PharmacyPage } from './pharmacy-page';

const SUSPENDED_DAY = '2057-09-05';
const mateo = { ...CHILD, cardCode: 'MMMMNNNNPPPP', enteredOn: '2057-06-02' };
const lola = {
  ...CHILD,
  id: 'lola',
  firstName: 'Lola',
  status: 'pending',
  enteredOn: null,
} as const;
const alone = claimant({ cardCode: 'BBBBCCCCDDDD' });
const withFamily = { ...alone, family: [mateo, lola] };
const link = (name: RegExp) => screen.queryByRole<HTMLAnchorElement>('link', { name });

test("each patient's consultation carries their own code, and a pending relative has none", () => {
  showToMember(<DoctorPage />, withFamily, CLAIM_DAY);
  expect(link(/Ana Paz/)?.search).toBe('?codigo=BBBBCCCCDDDD');
  expect(link(/Mateo Paz/)?.search).toBe('?codigo=MMMMNNNNPPPP');
  expect(link(/Lola/)).toBeNull();
  expect(screen.getByText(/Lola Paz todavía no tiene cobertura/)).toBeVisible();
});

test('someone with no family is not asked who the patient is', () => {
  showToMember(<DoctorPage />, alone, CLAIM_DAY);
  expect(screen.queryByText(/Para quién/)).toBeNull();
  expect(link(/Iniciar una consulta/)?.search).toBe('?codigo=BBBBCCCCDDDD');
});

test('a suspended member gets the emergency numbers and no consultation', () => {
  showToMember(<DoctorPage />, withFamily, SUSPENDED_DAY);
  expect(link(/Consultar|Iniciar/)).toBeNull();
  expect(link(/107/)).toHaveAttribute('href', 'tel:107');
});

test("the pharmacy gives each person's own card and first day", async () => {
  showToMember(<PharmacyPage />, withFamily, CLAIM_DAY);
  expect(screen.getByText(/rige desde el 01\/02\/2057/)).toBeVisible();
  await userEvent.click(screen.getByRole('link', { name: 'Mateo' }));
  expect(screen.getByText(/Podrá usarlo desde el 01\/07\/2057/)).toBeVisible();
  expect(screen.getByRole('article', { name: 'Mateo Paz' })).toHaveTextContent('MMMM-NNNN-PPPP');
});
