import type { Carer, Member } from '@cobijo/domain/people/members/records';
import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { rewordNotice } from './reword-notice';
import { SIGN_IN_NOTE } from './template';

const site = { siteUrl: 'https://example.com', settings };
const carer = {
  id: 'laura',
  firstName: 'Laura',
  lastName: 'Paz',
  email: 'laura@example.com',
} as Carer;
const marta = {
  id: 'marta',
  firstName: 'Marta',
  lastName: 'Paz',
  email: '',
  terms: [] as Member['terms'],
  carer,
} as Member;
const letter = (label: string, route: string) => ({
  subject: 'Su certificado está listo',
  heading: 'Su certificado',
  paragraphs: ['Hola, Marta:', 'Ya puede descargarlo.'],
  button: { label, url: site.siteUrl + route },
});
const toLaura = { to: carer.email, carerId: carer.id };

test('a carer is greeted, told whose policy it is, and linked to that person', () => {
  expect(
    rewordNotice(
      site,
      letter('Ir a mi cuenta', '/myaccount/certificados?mes=2027-01'),
      marta,
      toLaura,
    ),
  ).toMatchObject({
    subject: 'Póliza de Marta: Su certificado está listo',
    paragraphs: [
      'Hola, Laura:',
      expect.stringContaining('póliza de Marta Paz'),
      'Ya puede descargarlo.',
    ],
    button: {
      label: 'Ir a la cuenta de Marta',
      url: 'https://example.com/myaccount/certificados?mes=2027-01&titular=marta',
    },
  });
});

test("a carer's own notice opens her own account, and anyone else's is left as written", () => {
  const written = letter('Pagar ahora', '/payment');
  const laura = { ...marta, id: 'laura', email: carer.email, carer: null };
  const reader = { to: carer.email };
  expect(rewordNotice(site, written, laura, reader)).toEqual(written);
  expect(rewordNotice(site, written, { ...laura, caresFor: ['marta'] }, reader).button?.url).toBe(
    'https://example.com/payment?titular=laura',
  );
});

test('a holder with no login and nobody left is given a phone, not a button', () => {
  const alone = { ...marta, carer: null, contactEmail: 'marta@example.com' };
  const reworded = rewordNotice(site, letter('Pagar ahora', '/payment'), alone, {
    to: alone.contactEmail,
  });
  expect(reworded.button).toBeUndefined();
  expect(reworded.paragraphs.at(-1)).toContain(settings.company.phone);
});

test.each([
  [
    'Para transferirlo, indique en Pagos el CBU.',
    'Para transferirlo, indique a través de Laura el CBU.',
  ],
  ['En su cuenta puede leer el motivo.', 'A través de Laura puede leer el motivo.'],
  [
    'Si ya transfirió, infórmelo desde su cuenta.',
    'Si ya transfirió, infórmelo a través de Laura.',
  ],
  [
    'Revise el saldo en su cuenta de Mercado Pago.',
    'Revise el saldo en su cuenta de Mercado Pago.',
  ],
])('a holder with no login is not sent to the account: %s', (written, read) => {
  const holder = { ...marta, contactEmail: 'marta@example.com' };
  const notice = {
    ...letter('Ir a mi cuenta', '/myaccount'),
    paragraphs: [written],
    notes: [written, SIGN_IN_NOTE],
  };
  expect(rewordNotice(site, notice, holder, { to: holder.contactEmail })).toMatchObject({
    paragraphs: [read, expect.stringContaining('Laura Paz administra su póliza')],
    notes: [read],
  });
});
