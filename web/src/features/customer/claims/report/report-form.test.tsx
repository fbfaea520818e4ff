import { CLAIM_BENEFITS } from '@cobijo/domain/cover/claims/claim-types';
import type { ClaimBenefit } from '@cobijo/domain/cover/claims/records';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Route, Routes } from 'react-router-dom';
import { beforeEach, expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { dropAllDrafts } from '@/lib/drafts';
import { connectionFailure } from '@/lib/failures';
import { paths } from '@/lib/paths';
import { CHILD, CLAIM_DAY, claimant, CLAIMANT_LEDGER } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { ClaimsPage } from '../claims-page';
import { ReportForm } from './report-form';
import { ReportPage } from './report-page';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/shared/billing/use-ledger', () => ({ useLedgerToReplay: vi.fn() }));
vi.mock('@/lib/lazy-screen', () => ({ prefetch: () => undefined }));
vi.mock('@/lib/live/use-live-list', () => ({
  useLiveList: () => ({ status: 'ready', data: { rows: [] } }),
}));

const call = vi.mocked(callOperation);
const onReported = vi.fn<(claimId: string) => void>();
const sent = () => call.mock.calls.map(([, input]) => input as Record<string, unknown>);

const open = (benefit: ClaimBenefit, member = claimant(), today = CLAIM_DAY) =>
  showToMember(<ReportForm start={{ benefit }} onReported={onReported} />, member, today);

const fill = (label: string | RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function send() {
  const before = call.mock.calls.length;
  await press('Enviar la denuncia');
  await waitFor(() => expect(call).toHaveBeenCalledTimes(before + 1));
}

function fillStay(eventOn: string) {
  fill('Día de ingreso', eventOn);
  fill(/Por qué fue la internación/, 'Neumonía');
}

beforeEach(() => {
  dropAllDrafts();
  onReported.mockReset();
  call.mockReset().mockResolvedValue({ claimId: 'new' } as never);
  vi.mocked(useLedgerToReplay).mockReturnValue(CLAIMANT_LEDGER as never);
});

test("a child's stay that goes on is reported late in five inputs", async () => {
  open('daily-allowance', claimant({ family: [CHILD] }));
  fill('¿A quién internaron?', CHILD.id);
  fillStay('2057-06-01');
  fill(/Por qué no pudo avisar antes/, 'Estaba en terapia');
  expect(document.querySelectorAll('input:not([aria-hidden]), select, textarea')).toHaveLength(5);
  await send();
  expect(sent()).toEqual([
    {
      requestId: expect.any(String) as string,
      personId: CHILD.id,
      benefit: 'daily-allowance',
      eventOn: '2057-06-01',
      description: 'Neumonía',
      lateReason: 'Estaba en terapia',
    },
  ]);
  expect(onReported).toHaveBeenCalledWith('new');
});

test.each(CLAIM_BENEFITS)('%s needs only a day and a description', async (benefit) => {
  open(benefit);
  const change = (selector: string, value: string) =>
    fireEvent.change(document.querySelector(selector) as Element, { target: { value } });
  change('[name=eventOn]', CLAIM_DAY);
  change('[name=description]', 'Algo');
  await send();
  expect(sent()).toMatchObject([{ benefit, personId: 'holder', eventOn: CLAIM_DAY }]);
});

test.each([
  [
    'in the waiting period',
    '2057-04-30',
    '2057-05-01',
    /rige para hechos ocurridos desde el 01\/05\/2057/,
  ],
  ['in a suspension', '2057-09-05', '2057-09-06', /estaba suspendida por falta de pago/],
])('an event %s is explained, and still taken', async (_, eventOn, today, words) => {
  open('daily-allowance', claimant(), today);
  fillStay(eventOn);
  expect(screen.getByText(words)).toHaveTextContent('Puede denunciarlo igual');
  await send();
});

test('someone who has lapsed reports a covered day with no word against the cover', async () => {
  open('daily-allowance', claimant(), '2058-03-01');
  fillStay('2057-06-01');
  expect(screen.queryByText(/Es posible que no corresponda/)).toBeNull();
  await send();
});

test('before the payments load, a late report is asked why and the cover is not judged', () => {
  vi.mocked(useLedgerToReplay).mockReturnValue(undefined);
  open('daily-allowance');
  fillStay('2057-06-01');
  expect(screen.getByLabelText(/Por qué no pudo avisar antes/)).toBeVisible();
  expect(screen.queryByText(/Es posible que no corresponda/)).toBeNull();
});

test('dates out of order are named beside their field, and nothing is sent', async () => {
  open('daily-allowance');
  fillStay('2057-06-08');
  fill(/Día del alta/, '2057-06-07');
  await press('Enviar la denuncia');
  expect(await screen.findByRole('alert')).toHaveTextContent('no puede ser anterior al primer día');
  expect(call).not.toHaveBeenCalled();
});

test('after a lost answer, the same event is a repeat and another person is a new report', async () => {
  call.mockRejectedValue(connectionFailure());
  open('daily-allowance', claimant({ family: [CHILD] }));
  fillStay(CLAIM_DAY);
  await send();
  await screen.findByText(/No pudimos conectarnos/);
  await send();
  fill('¿A quién internaron?', CHILD.id);
  await send();
  const [first, repeat, other] = sent().map(({ requestId }) => requestId);
  expect(repeat).toBe(first);
  expect(other).not.toBe(first);
});

test('what was typed outlasts the screen in memory alone, and follows a change of benefit', async () => {
  vi.stubGlobal('scrollTo', () => undefined);
  showToMember(
    <Routes>
      <Route path={paths.reportClaim} element={<ReportPage />} />
      <Route path="*" element={<ClaimsPage />} />
    </Routes>,
    claimant(),
    CLAIM_DAY,
  );
  await press('Me internaron');
  fillStay('2057-06-08');
  fill(/Día del alta/, '2057-06-01');
  await userEvent.click(screen.getByRole('link', { name: 'Siniestros' }));
  expect(screen.getByText('Tiene una denuncia sin enviar')).toBeVisible();
  expect(localStorage.length + sessionStorage.length).toBe(0);

  await press('Me operaron');
  await userEvent.click(screen.getByRole('radio', { name: /corazón o un parto/ }));
  await send();
  expect(sent()).toMatchObject([
    { benefit: 'cardiac-and-birth', eventOn: '2057-06-08', description: 'Neumonía' },
  ]);
  expect(sent()[0]).not.toHaveProperty('dischargedOn');
  await screen.findByRole('heading', { name: '¿Qué pasó?' });
  expect(screen.queryByText('Tiene una denuncia sin enviar')).toBeNull();
});

test('a first day that does not exist is blamed, and the discharge is not', async () => {
  open('daily-allowance');
  fillStay('31/06/2057');
  fill(/^Día del alta/, '05/06/2057');
  await press('Enviar la denuncia');
  await waitFor(() =>
    expect(screen.getByLabelText('Día de ingreso')).toHaveAccessibleDescription(/no existe/),
  );
  expect(screen.getByLabelText(/^Día del alta/)).toBeValid();
  expect(call).not.toHaveBeenCalled();
});
