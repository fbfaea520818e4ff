import { askSecondLook } from '@cobijo/domain/cover/claims/member-moves';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { pesos } from '@cobijo/domain/shared/money';
import { ClaimDesk } from '@cobijo/domain/testing/claims';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { DecisionCard } from './decision-card';
import { movesFor } from './moves';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));

const call = vi.mocked(callOperation);
let desk: ClaimDesk;

const stay = () => desk.stay('2027-09-01', 6);
const ongoing = () =>
  desk.report({ benefit: 'daily-allowance', eventOn: '2027-09-01' }, '2027-09-06');
const withinWait = () => desk.stay('2027-02-02', 6);
const afterSilence = (claim: Claim) => desk.on('2027-10-30').read(claim);
const appealed = () =>
  desk.move(desk.reject(stay()), 'member', (claim, now) => askSecondLook(claim, 'Revísenlo', now));
const flagged = (claim: Claim): Claim => ({
  ...claim,
  flag: { cause: 'premium-reversed', on: '2027-09-07' },
});

async function choose(claim: Claim, move: string) {
  showToStaff(<DecisionCard claim={claim} />, ['medical']);
  await userEvent.click(screen.getByRole('radio', { name: new RegExp(`^${move}`) }));
}
const fill = (label: RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = (name: RegExp) => userEvent.click(screen.getByRole('button', { name }));
const expectCall = (name: string, input: object) =>
  waitFor(() => expect(call).toHaveBeenCalledWith(name, expect.objectContaining(input)));

beforeEach(() => {
  desk = new ClaimDesk();
  call.mockReset().mockResolvedValue(null);
});

test.each<[string, () => Claim, string]>([
  ['undecided', stay, 'accept ask-proof reject'],
  ['within a waiting period', withinWait, 'ask-proof reject'],
  ['accepted by silence', () => afterSilence(stay()), 'price'],
  ['accepted by silence, with nothing to pay', () => afterSilence(withinWait()), 'close'],
  ['accepted', () => desk.accept(stay()), ''],
  ['paid up to today, and going on', () => desk.accept(ongoing()), 'end-instalments'],
  ['with new days', () => afterSilence(desk.accept(ongoing())), 'instalment end-instalments'],
  ['appealed', appealed, 'grant-second-look uphold'],
  ['flagged and undecided', () => flagged(stay()), 'accept ask-proof reject'],
  ['flagged and unpaid', () => flagged(desk.accept(stay())), 'keep-decision cancel-unpaid reopen'],
  ['flagged and rejected', () => flagged(desk.reject(stay())), 'keep-decision reopen'],
])('a claim that is %s offers only what the server allows', (_, claim, moves) => {
  expect(
    movesFor(claim())
      .map(([name]) => name)
      .join(' '),
  ).toBe(moves);
});

test('part of a stay is held to its days, and needs a reason', async () => {
  await choose(stay(), 'Aceptar');
  await press(/Usar el máximo/);
  fill(/Días que reconoce/, '4');
  await press(/^Aceptar/);
  expect(await screen.findByText(/El importe no puede superar/)).toBeVisible();
  fill(/^Importe/, '100.000,50');
  await press(/^Aceptar/);
  expect(await screen.findByText('Escriba el motivo')).toBeVisible();
  expect(call).not.toHaveBeenCalled();
  fill(/^Motivo/, 'Dos días fueron de observación.');
  await press(/^Aceptar/);
  await expectCall('decideClaim', { amount: pesos(100_000.5), days: 4, isLast: true });
});

test('a rejection needs its article, and carries no amount typed before', async () => {
  await choose(stay(), 'Aceptar');
  fill(/^Importe/, '1000');
  await userEvent.click(screen.getByRole('radio', { name: /^Rechazar/ }));
  fill(/^Motivo/, 'Fue estética.');
  await press(/^Rechazar/);
  expect(call).not.toHaveBeenCalled();
  fill(/^Artículo/, 'exclusiones');
  await press(/^Rechazar/);
  await waitFor(() =>
    expect(call).toHaveBeenCalledWith('decideClaim', {
      claimId: 'SIN-1',
      decision: 'reject',
      article: 'exclusiones',
      reason: 'Fue estética.',
    }),
  );
});

test('a request for proof starts from what is missing, and says the new deadline', async () => {
  await choose(stay(), 'Pedir documentación');
  fill(/^Qué tiene que enviar/, 'Con firma.');
  fill(/^Días que amplía/, '10');
  expect(await screen.findByText(/decidir hasta el 01\/10\/2027/)).toBeVisible();
  await press(/Enviar el pedido/);
  const kinds = ['admission-order', 'discharge-report'];
  await expectCall('requestClaimProof', { kinds, extensionDays: 10, message: 'Con firma.' });
});

test('a stay that goes on is accepted as a first instalment', async () => {
  const claim = ongoing();
  await choose(claim, 'Aceptar');
  await press(/Usar el máximo/);
  await press(/^Aceptar/);
  await expectCall('decideClaim', { amount: claim.maxPayable, isLast: false });
});
