import { describe, expect, it } from 'vitest';
import type { Schema } from 'yup';
import { choiceSchema } from '../billing/orders/operations';
import {
  reviewTransferSchema,
  reportTransferSchema,
  transferFormSchema,
} from '../billing/transfers/operations';
import { submitDeclarationSchema } from '../cover/declarations/operations';
import { endTermSchema } from '../cover/terms/operations';
import { registerSchema } from '../people/auth/operations';
import { pesos } from '../shared/money';
import { Refusal } from '../shared/refusal';
import { parseInput } from '../shared/schema/parse';
import { operationSchemas } from './operations';

const TODAY = '2027-01-31';
const REQUIRED = 'Este campo es obligatorio';

function refusalOf(schema: Schema, input: unknown) {
  try {
    parseInput(schema, input);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Each row spoils one field of a valid input, which alone must be refused. */
function itRefuses(schema: Schema, valid: object, rows: [string, unknown, string][]) {
  it.each(rows)('refuses %s = %j', (field, value, message) => {
    expect(refusalOf(schema, { ...valid, [field]: value })?.fields).toEqual({
      [field]: expect.stringContaining(message),
    });
  });
}

describe('registering', () => {
  const schema = registerSchema(TODAY);
  const typed = {
    firstName: '  Mari\u0301a \u200b Jose\u0301 ',
    lastName: 'O’Connor-Nguyễn',
    cuil: '27-99.234.569-7',
    birthDate: '1985-3-1',
    gender: 'Male',
    phone: '11 5555-0123',
    country: 'Argentina',
    city: 'Córdoba',
    address: 'Calle de Ejemplo 1\r\n2.º B',
    healthConsent: true,
    email: ' Maria.Jose+Salud@Example.com ',
    password: ' con espacios ',
    captchaToken: 'token',
    requestId: 'a'.repeat(16),
  };

  it('tidies everything but the password, and drops what it did not ask for', () => {
    expect(parseInput(schema, { ...typed, role: 'admin' })).toEqual({
      ...typed,
      firstName: 'María José',
      cuil: '27992345697',
      birthDate: '1985-03-01',
      phone: '+541155550123',
      address: 'Calle de Ejemplo 1 2.º B',
      email: 'maria.jose+salud@example.com',
      producerDni: '',
      planId: null,
    });
  });

  it('accepts its own output, which the browser sends on to the server', () => {
    const once = parseInput(schema, typed);
    expect(parseInput(schema, once)).toEqual(once);
  });

  it.each([
    [0, ''],
    ['0', ''],
    ['99.123.458', '99123458'],
  ])('reads the producer %j as %j', (producerDni, expected) => {
    expect(parseInput(schema, { ...typed, producerDni }).producerDni).toBe(expected);
  });

  const texts = [
    'firstName',
    'lastName',
    'cuil',
    'birthDate',
    'phone',
    'country',
    'city',
    'address',
  ];
  itRefuses(schema, typed, [
    ...[...texts, 'email'].map((field): [string, string, string] => [field, ' ', REQUIRED]),
    ['password', '', REQUIRED],
    ['password', '1234567', 'al menos 8'],
    ['firstName', '=1+1', 'como figura en su DNI'],
    ['firstName', '...', 'como figura en su DNI'],
    ['lastName', 'a'.repeat(81), 'hasta 80'],
    ['cuil', '99.123.458', 'parece un DNI'],
    ['cuil', '11-99123456-1', 'empieza con 20, 23, 24 o 27'],
    ['cuil', '30-99000100-2', 'de una empresa'],
    ['cuil', '20991234588', 'un dígito cambiado'],
    ['cuil', '2099123458', '11 dígitos'],
    ['cuil', '20-9912345O-1', 'solo lleva números'],
    ['birthDate', '2027-02-01', 'no puede ser futura'],
    ['birthDate', '1885-03-01', 'anterior al 31/01/1907'],
    ['birthDate', '1985-02-30', 'Formato de fecha incorrecto'],
    ['gender', 'x', 'Elija una de las opciones'],
    ['phone', '15 5555-0123', 'código de área'],
    ['producerDni', '123', '7 u 8 dígitos'],
    ['healthConsent', false, 'consentimiento'],
    ['healthConsent', undefined, 'consentimiento'],
    ['email', 'ana@example', 'correo válido'],
    ['email', 'ana..paz@example.com', 'correo válido'],
    ['email', 'ana.@example.com', 'correo válido'],
    ['email', 'ana@example.com\r\nBcc: otro@example.com', 'correo válido'],
    ['planId', 'gratis', 'Elija una de las opciones'],
    ['captchaToken', '', 'no es un robot'],
    ['requestId', 'corto', 'no es válido'],
  ]);
});

describe('reporting a transfer', () => {
  const schema = transferFormSchema(TODAY, pesos(49_000));
  const typed = { bankReference: '000123', amount: '49.000', paidOn: TODAY };

  it.each([{ amount: '$49.000.-' }, { amount: '49000,00' }, { paidOn: '2027-1-1' }])(
    'accepts %j',
    (change) => {
      expect(refusalOf(schema, { ...typed, ...change })).toBeNull();
    },
  );

  it('needs no receipt', () => {
    const report = parseInput(reportTransferSchema(TODAY), { ...typed, orderId: 'order-1' });
    expect(report).toEqual({ ...typed, orderId: 'order-1', receiptUploadId: null });
  });

  itRefuses(schema, typed, [
    ['bankReference', '', REQUIRED],
    ['amount', '', REQUIRED],
    ['amount', '49', 'El monto no coincide con el plan adquirido'],
    ['amount', '-49.000', 'El monto no coincide con el plan adquirido'],
    ['amount', '49,000', 'punto para los miles'],
    ['amount', '49 mil', 'en números'],
    ['paidOn', '', REQUIRED],
    ['paidOn', '31/01/2027', 'Formato de fecha incorrecto'],
    ['paidOn', '2027-02-01', 'no puede ser futura'],
    ['paidOn', '2026-12-31', 'anterior al 01/01/2027'],
  ]);
});

describe('choosing a plan', () => {
  itRefuses(choiceSchema(), { planId: 'plus', billing: 'annual' }, [
    ['billing', 'semiannual', 'Duración del plan no válida'],
    ['billing', 'test', 'Duración del plan no válida'],
  ]);
});

describe('naming an upload', () => {
  itRefuses(submitDeclarationSchema(), {}, [
    ['uploadId', '../other/file', 'no es válido'],
    ['uploadId', '__name__', 'no es válido'],
    ['uploadId', 'a'.repeat(129), 'no es válido'],
  ]);
});

describe('reviewing a transfer', () => {
  const verdict = { transferId: 't-1', revision: 0, status: 'rechazada', reason: 'No llegó' };

  it('needs a reason only to reject', () => {
    expect(
      refusalOf(reviewTransferSchema(), { ...verdict, status: 'aprobada', reason: '' }),
    ).toBeNull();
  });

  itRefuses(reviewTransferSchema(), verdict, [
    ['reason', ' ', 'motivo del rechazo'],
    ['reason', 'a'.repeat(301), 'hasta 300'],
    ['revision', undefined, REQUIRED],
    ['paidOn', '2027-02-30', 'Formato de fecha incorrecto'],
  ]);
});

describe('ending a term', () => {
  itRefuses(endTermSchema(), { memberId: 'm', reason: 'death', day: TODAY, note: 'Partida' }, [
    ['reason', 'unpaid', 'Elija una de las opciones'],
    ['note', '', 'Indique el motivo'],
  ]);
});

describe.each(Object.entries(operationSchemas))('malformed input to %s', (_, schemaFor) => {
  const schema = schemaFor(TODAY);

  it('is refused when it is not an object', () => {
    for (const input of [null, undefined, 'text', 7, []]) {
      expect(refusalOf(schema, input)?.code).toBe('invalid');
    }
  });

  it('never crashes the parser or brings out its English', () => {
    const values: unknown[] = [
      undefined,
      null,
      '',
      true,
      -1.5,
      [],
      ['a'],
      {},
      { toString: 1 },
      'a'.repeat(9000),
    ];
    for (const field of [...Object.keys(schema.fields), 'constructor', '__proto__']) {
      for (const value of values) {
        const refusal = refusalOf(schema, { [field]: value });
        const said = [refusal?.message, ...Object.values(refusal?.fields ?? {})].join();
        expect(said).not.toMatch(/\b(must|required|cannot|errors?)\b/);
      }
    }
  });
});
