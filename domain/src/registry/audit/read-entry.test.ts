import { expect, expectTypeOf, test } from 'vitest';
import { formatMoney } from '../../shared/money';
import { AUDIT_EVENTS, type AuditAction, type AuditPayloadArgument } from './events';
import { describeDetails, detailsAfterErasure, detailsForMember, titleOf } from './read-entry';
import type { AuditDetails } from './records';

test.each<[string, AuditDetails, string, string]>([
  [
    'payment-credited',
    { paymentId: 'p', paidOn: '2026-03-02', amount: 150000 },
    'Pago acreditado',
    `${formatMoney(150000)} · Fecha de pago: 02/03/2026`,
  ],
  [
    'term-ended',
    { termId: 1, reason: 'death', endsOn: '2026-04-01', note: 'Avisó la hija' },
    'Cobertura dada de baja',
    'Fallecimiento · Sin cobertura desde el 01/04/2026',
  ],
  ['member-imported', { paidThrough: null }, 'Importado del sistema anterior', 'Sin cobertura'],
  ['job-run', { job: 'mail' }, 'Tarea ejecutada a mano', 'Envío de correos'],
  // After an erasure.
  ['email-changed', {}, 'Correo de ingreso cambiado', ''],
  ['profile-corrected', { fields: 'cuil,city' }, 'Datos corregidos', 'Cambió: CUIL, ciudad'],
  // From another version.
  ['payment-held', { reason: 'too-early' }, 'Pago retenido', 'too-early'],
  ['claim-paid', { claimId: 'c', amount: 900 }, 'claim-paid', formatMoney(900)],
  ['constructor', {}, 'constructor', ''],
])('%s with %j is worded for staff', (action, details, title, description) => {
  expect(titleOf({ action, details })).toBe(title);
  expect(describeDetails({ action, details })).toBe(description);
});

test('a member gets all but the note, and an erasure keeps only what names nobody', () => {
  const details = { fields: 'lastName', previousName: 'Ana Paz', note: 'Llamó Ana' };
  const entry = { action: 'profile-corrected', details };
  expect(detailsForMember(entry)).toEqual({ fields: 'lastName', previousName: 'Ana Paz' });
  expect(detailsAfterErasure(entry)).toEqual({ fields: 'lastName' });
});

test.each(['profile-saved', 'claim-paid'])(
  'an undeclared detail of %s is neither handed out nor kept',
  (action) => {
    const entry = { action, details: { doctorId: 'Dra. Paz', dni: 30123456 } };
    expect([detailsForMember(entry), detailsAfterErasure(entry)]).toEqual([{}, {}]);
  },
);

test('no two events have the same title', () => {
  const titles = Object.values(AUDIT_EVENTS).map(({ title }) => title);
  expect(titles).toEqual([...new Set(titles)]);
});

test('the compiler takes only a declared event, with its own details', () => {
  expectTypeOf<'claim-paid'>().not.toExtend<AuditAction>();
  expectTypeOf<[]>().toExtend<AuditPayloadArgument<'password-changed'>>();
  expectTypeOf<[{ email: string }]>().not.toExtend<AuditPayloadArgument<'password-changed'>>();
  type EmailChanged = AuditPayloadArgument<'email-changed'>;
  expectTypeOf<[{ previousEmail: string; email: string }]>().toExtend<EmailChanged>();
  expectTypeOf<[{ previousEmail: string; email: number }]>().not.toExtend<EmailChanged>();
  expectTypeOf<[{ email: string }]>().not.toExtend<EmailChanged>();
  expectTypeOf<[]>().not.toExtend<EmailChanged>();
});
