import type { Claim } from '@cobijo/domain/cover/claims/records';
import { pesos } from '@cobijo/domain/shared/money';
import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { CHILD, CLAIM_DAY, claimant, sampleClaim } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { reportToOpen } from '@/shared/cover/claims/report-draft';
import { useOwnClaims } from '@/shared/cover/claims/use-own-claims';
import { CoverPage } from './cover-page';

vi.mock('@/lib/live/use-live-list', () => {
  const exclusion = { id: 'one', termId: 1, personId: 'mateo', from: '2057-02-01', text: 'Asma' };
  return { useLiveList: () => ({ status: 'ready', data: { rows: [exclusion] } }) };
});
vi.mock('@/shared/cover/claims/use-own-claims', () => ({ useOwnClaims: vi.fn() }));
vi.mock('@/shared/session/logout-button', () => ({ LogoutButton: () => null }));

const accepted = (benefit: Claim['benefit'], amount: number, days: number) =>
  sampleClaim({
    benefit,
    instalments: [
      {
        part: 1,
        amount,
        days: Array<string>(days).fill(CLAIM_DAY),
        setOn: CLAIM_DAY,
        dueOn: CLAIM_DAY,
        payment: null,
      },
    ],
  });

function open() {
  const rows = [
    accepted('daily-allowance', pesos(1), 87),
    accepted('surgery', pesos(1_000_000), 0),
  ];
  const data = { rows, number: 1, next: null, previous: null };
  vi.mocked(useOwnClaims).mockReturnValue({ status: 'ready', data });
  showToMember(<CoverPage />, claimant({ family: [CHILD] }), CLAIM_DAY);
}

const fill = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const benefit = (name: string) => screen.getByRole('link', { name }).parentElement;
const estimate = () => screen.getByRole('status', { name: 'Estimación' });

test("accepted claims come off that person's limits, and nobody else's", async () => {
  open();
  await userEvent.type(screen.getByLabelText('Días de internación'), '6');
  expect(benefit('Renta diaria por internación')).toHaveTextContent('Le quedan 3 de 90 días');
  expect(screen.getByText(/año de póliza, que termina el 30\/01\/2058/)).toBeVisible();
  expect(benefit('Trasplantes')).toHaveTextContent('Hasta $ 20.000.000Le quedan $ 19.000.000');
  expect(estimate()).toHaveTextContent(/3 días a un tope.*ya tiene 87 días reconocidos/);

  fill('Persona asegurada', CHILD.id);
  expect(screen.queryByText(/Le quedan|Ya descontamos/)).toBeNull();
  expect(estimate()).toHaveTextContent('6 días a un tope');
});

test('it leads with what is available, what is coming and what is left out', () => {
  open();
  const group = (name: string) => screen.getByRole('region', { name });
  expect(group('Ya disponible')).toHaveTextContent(/Médico por videollamada.*Trasplantes/);
  expect(group('Ya disponible')).not.toHaveTextContent('corazón');
  expect(group('Próximamente')).toHaveTextContent(
    /Desde el 30\/06\/2057Evacuación.*Desde el 27\/11\/2057Operaciones del corazón/,
  );
  expect(group('No incluido')).toHaveTextContent('Internaciones de 1 a 3 días');
  expect(group('No incluido')).not.toHaveTextContent('Asma');
  fill('Persona asegurada', CHILD.id);
  expect(group('No incluido')).toHaveTextContent('Asma');
});

test('the estimator opens a report for its person and day', async () => {
  open();
  fill('Persona asegurada', CHILD.id);
  expect(screen.getByLabelText('Primer día')).toHaveValue('10/06/2057');
  fill('Primer día', '8/6/2057');
  fill('Días de internación', '6');
  await userEvent.click(screen.getByRole('button', { name: 'Denunciar una internación' }));
  expect(reportToOpen('ana')).toEqual({
    benefit: 'daily-allowance',
    personId: CHILD.id,
    eventOn: '2057-06-08',
  });
});
