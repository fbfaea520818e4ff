import { randomInt, randomUUID } from 'node:crypto';
import { addMonths, type Day } from '@cobijo/domain/shared/calendar/days';
import { cuilCheckDigit } from '@cobijo/domain/shared/identifiers/cuil';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { DEMO_PASSWORD } from '../demo/accounts';
import { CAPTCHA_TOKEN_PREFIX } from '../sandbox/credentials';

/** DNIs from 99.000.000 up belong to nobody. */
export const sampleDni = (serial = randomInt(1_000_000)) => String(99_000_000 + serial);

export function sampleCuil(dni = sampleDni()): string {
  const digit = cuilCheckDigit(`27${dni}`);
  return digit === 10 ? `23${dni}4` : `27${dni}${digit}`;
}

export const sampleEmail = (label = 'persona') =>
  `${label}-${randomUUID().slice(0, 8)}@example.com`;

export type Registration = OperationInput<'register'>;

/** A valid registration of an invented person, old enough for Senior if that is the plan. */
export function sampleRegistration(
  today: Day,
  overrides: Partial<Registration> = {},
): Registration {
  return {
    firstName: 'Ana',
    lastName: 'Paz',
    email: sampleEmail(),
    password: DEMO_PASSWORD,
    cuil: sampleCuil(),
    birthDate: addMonths(today, -12 * (overrides.planId === 'senior' ? 68 : 40) - 3),
    gender: 'Female',
    phone: '11 5555-0123',
    country: 'Argentina',
    city: 'Rosario',
    address: 'Calle de Ejemplo 456',
    producerDni: '',
    healthConsent: true,
    planId: null,
    captchaToken: `${CAPTCHA_TOKEN_PREFIX}${randomUUID()}`,
    requestId: randomUUID(),
    ...overrides,
  };
}
