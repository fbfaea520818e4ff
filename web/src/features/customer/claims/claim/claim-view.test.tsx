import type { Claim } from '@cobijo/domain/cover/claims/records';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { dropAllDrafts } from '@/lib/drafts';
import { provePassword } from '@/lib/session/credentials';
import { CHILD, CLAIM_DAY, claimant, sampleClaim } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { ClaimView } from './claim-view';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/lib/session/credentials', () => ({ provePassword: vi.fn() }));

const CBU = '9990001800000000000017';
const call = vi.mocked(callOperation);

const open = (changes: Partial<Claim> = {}, member = claimant(), today = CLAIM_DAY) =>
  showToMember(<ClaimView stored={sampleClaim(changes, member)} />, member, today);

const nextStep = () => screen.getByRole('region', { name: 'Qué sigue' });
const fill = (label: string | RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const expectCall = (name: string, input: object) =>
  waitFor(() =>
    expect(call).toHaveBeenCalledWith(name, expect.objectContaining({ claimId: 'one', ...input })),
  );

const rejected = (): Partial<Claim> => ({
  status: 'rejected',
  steps: [
    ...sampleClaim().steps,
    {
      kind: 'rejected',
      on: CLAIM_DAY,
      at: '',
      by: 'staff',
      text: 'Fue estética.',
      article: 'exclusiones',
    },
  ],
});

beforeEach(() => {
  dropAllDrafts();
  call.mockReset().mockResolvedValue(null);
  vi.mocked(provePassword).mockReset().mockResolvedValue(undefined);
});

test('the checklist gives a due day once the discharge starts its term', () => {
  open({ dischargedOn: CLAIM_DAY });
  expect(screen.getByRole('listitem', { name: /Informe de alta/ })).toHaveTextContent(
    'Envíelo hasta el 10/07/2057',
  );
});

test('the day after the deadline it shows as accepted, before any job has run', () => {
  open({}, claimant(), '2057-06-26');
  expect(screen.getByText('Aceptado')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Historial' })).toHaveTextContent(
    'vencimiento del plazo',
  );
});

test('a rejection leads with its reason and article, and a second look keeps its draft', async () => {
  open(rejected());
  expect(nextStep()).toHaveTextContent('Fue estética.');
  expect(within(nextStep()).getByRole('link')).toHaveAttribute(
    'href',
    '/terminosycondiciones#exclusiones',
  );
  expect(screen.queryByRole('button', { name: 'Retirar la denuncia' })).toBeNull();
  await press('Pedir una segunda revisión');
  fill('¿Por qué no está de acuerdo?', 'Fue reparadora');
  await press('Cancelar');
  await press('Pedir una segunda revisión');
  await press('Enviar');
  await expectCall('askSecondLook', { message: 'Fue reparadora' });
});

test('a second look is offered once', () => {
  const { steps = [], status } = rejected();
  open({
    status,
    steps: [...steps, { kind: 'second-look-asked', on: CLAIM_DAY, at: '', by: 'member' }],
    secondLook: { askedOn: CLAIM_DAY, answeredOn: CLAIM_DAY },
  });
  expect(screen.queryByRole('button', { name: /segunda revisión/ })).toBeNull();
});

test('a late report with no reason is asked for one', async () => {
  open({ eventOn: '2057-06-01' });
  await press('Contar el motivo');
  fill('¿Por qué no pudo avisar antes?', 'Estaba en terapia');
  await press('Enviar');
  await expectCall('answerClaim', { message: 'Estaba en terapia', isLateReason: true });
});

test('a stay that goes on takes its discharge', async () => {
  open();
  await press('Informar el alta');
  fill('Día del alta', CLAIM_DAY);
  await press('Informar');
  await expectCall('reportDischarge', { dischargedOn: CLAIM_DAY });
});

test('withdrawing asks first', async () => {
  open();
  await press('Retirar la denuncia');
  expect(call).not.toHaveBeenCalled();
  await press('Sí, retirarla');
  await expectCall('withdrawClaim', {});
});

test('an account needs its check digits and the password, which goes to Auth alone', async () => {
  vi.mocked(provePassword).mockRejectedValueOnce(invalidField('currentPassword', 'Es incorrecta'));
  open();
  await press('Agregar una cuenta');
  fill('CBU o CVU', CBU.replace(/7$/, '8'));
  fill('Su contraseña', 'mala');
  await press('Guardar la cuenta');
  await screen.findByText(/un dígito cambiado/);
  fill('CBU o CVU', `${CBU.slice(0, 8)} ${CBU.slice(8)}`);
  await press('Guardar la cuenta');
  await screen.findByText('Es incorrecta');
  expect(call).not.toHaveBeenCalled();

  await press('Cancelar');
  await press('Agregar una cuenta');
  expect(screen.getByLabelText('Su contraseña')).toHaveValue('');
  fill('Su contraseña', 'buena');
  await press('Guardar la cuenta');
  await waitFor(() => expect(call).toHaveBeenCalled());
  expect(call.mock.calls).toEqual([
    [
      'setClaimPayee',
      {
        claimId: 'one',
        capacity: 'insured',
        holderName: 'Ana Paz',
        taxId: '27992345697',
        cbu: CBU,
      },
    ],
  ]);
});

test("a child's claim is collected by a parent, and a facility needs approval", async () => {
  open({ personId: CHILD.id }, claimant({ family: [CHILD] }));
  await press('Agregar una cuenta');
  expect(screen.getByRole('dialog')).toHaveTextContent('Cobra su madre, padre o tutor');
  expect(screen.getByLabelText('Titular de la cuenta')).toHaveValue('Ana Paz');
  await press('¿Tiene que cobrar otra persona?');
  await userEvent.click(screen.getByRole('radio', { name: /establecimiento/ }));
  expect(screen.getByLabelText('CUIT del titular')).toHaveValue('');
  expect(screen.getByRole('dialog')).toHaveTextContent('tenemos que aprobarlo');
});

test('a producer sees nothing until the member chooses', async () => {
  const producer = { id: 'p', dni: '99000001', name: 'Luis Sosa', email: '', phone: '' };
  open({}, claimant({ producer }));
  expect(screen.getByText('Luis Sosa no ve este siniestro.')).toBeVisible();
  await press('Compartir el estado');
  await expectCall('shareClaim', { isShared: true });
});
