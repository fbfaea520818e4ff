import { Customer } from '@cobijo/dev/stage/customer';
import { sampleCuil, sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { collections } from '@cobijo/domain/registry/collections';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { describe, expect, test } from 'vitest';
import { auditedActions, queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const register = (input) => stage.call('visitor', 'register', input);

async function expectNoAccount(email) {
  await expect(stage.services.auth.getUserByEmail(email)).rejects.toMatchObject({
    code: 'auth/user-not-found',
  });
  expect(await recordsIn(stage, collections.members, { email })).toEqual([]);
}

describe('registering', () => {
  test('stores the profile in canonical form, with the consent and without the password', async () => {
    const producer = await addProducer(stage);
    const customer = await Customer.register(stage, {
      firstName: '  Toma\u0301s ',
      email: ' Tomas.Munoz@Example.com ',
      cuil: '20-99.123.458-7',
      phone: '11 5555-0123',
      birthDate: '1985-3-1',
      producerDni: producer.dni,
      planId: 'plus',
    });

    const member = await customer.member();
    expect(member).toMatchObject({
      firstName: 'Tomás',
      email: 'tomas.munoz@example.com',
      cuil: '20991234587',
      phone: '+541155550123',
      birthDate: '1985-03-01',
      producer: { id: producer.uid, name: 'Marta Quiroga' },
      choice: { planId: 'plus' },
      healthConsent: { version: HEALTH_CONSENT.version },
      membership: { state: 'none' },
    });
    expect(member.referenceCode).toMatch(/^CS[A-Z2-9]{6}$/);
    expect(JSON.stringify(member)).not.toContain(customer.password);
    expect(await queuedMail(stage, customer.uid)).toEqual([
      'verify-address tomas.munoz@example.com',
    ]);
  });

  test('gives the producer a row with no birth date, address or declaration', async () => {
    const producer = await addProducer(stage);
    const customer = await Customer.covered(stage, { producerDni: producer.dni });
    const { birthDate, address, declaration } = await customer.member();

    const row = await stage.get(collections.insured(producer.uid).doc(customer.uid));
    expect(row).toMatchObject({
      name: 'Ana Paz',
      chargeDate: '2027-02-28',
      membership: { state: 'active' },
    });
    for (const secret of [birthDate, address, declaration?.id])
      expect(JSON.stringify(row)).not.toContain(secret);
  });

  test.each([
    ['a CUIL with an unknown prefix', { cuil: '11-99123456-1' }, 'cuil', 'empieza con 20'],
    ['no consent', { healthConsent: false }, 'healthConsent', 'consentimiento'],
    ['a short password', { password: 'corta' }, 'password', 'al menos 8'],
    ['an unknown producer', { producerDni: '98765432' }, 'producerDni', 'no está habilitado'],
    ['a forged captcha', { captchaToken: 'forged' }, 'captchaToken', 'No soy un robot'],
    [
      'a 70-year-old for Esencial',
      { planId: 'esencial', birthDate: '1956-06-01' },
      'birthDate',
      'Salud Senior',
    ],
    [
      'a 40-year-old for Senior',
      { planId: 'senior', birthDate: '1986-06-01' },
      'birthDate',
      'Salud Esencial o Salud Plus',
    ],
    ['an 80-year-old', { birthDate: '1946-06-01' }, 'birthDate', 'ayuda@example.com'],
  ])('refuses %s and leaves no account', async (_case, overrides, field, message) => {
    const input = { ...sampleRegistration(stage.today), ...overrides };
    await expect(register(input)).rejects.toMatchObject({
      fields: { [field]: expect.stringContaining(message) },
    });
    await expectNoAccount(input.email);
  });

  test('takes a captcha token only once', async () => {
    const { registration } = await Customer.register(stage);
    const replay = sampleRegistration(stage.today, { captchaToken: registration.captchaToken });
    await expect(register(replay)).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('says that an e-mail is taken, however it is cased', async () => {
    const { email } = await Customer.register(stage);
    await expect(Customer.register(stage, { email: email.toUpperCase() })).rejects.toMatchObject({
      code: 'email-taken',
      message: 'El correo ya se encuentra en uso',
    });
  });

  test('answers a repeated request with the same account', async () => {
    const customer = await Customer.register(stage);
    expect(await register(customer.registration)).toEqual({ uid: customer.uid });
    expect(await auditedActions(stage, customer.uid)).toEqual(['member-registered']);
  });

  test('removes the login when the profile cannot be written', async () => {
    const input = sampleRegistration(stage.today);
    const db = Object.create(stage.services.db, {
      runTransaction: { value: () => Promise.reject(new Error('connection dropped')) },
    });
    await expect(runOperation(stage.context('visitor', { db }), 'register', input)).rejects.toThrow(
      'connection dropped',
    );
    await expectNoAccount(input.email);
  });

  test('offers only approved producers', async () => {
    const [approved, pending] = [
      await addProducer(stage),
      await addProducer(stage, { status: 'pending' }),
    ];
    const listed = await stage.call('visitor', 'listProducers');
    expect(listed).toContainEqual({ dni: approved.dni, name: 'Marta Quiroga' });
    expect(listed.map(({ dni }) => dni)).not.toContain(pending.dni);
  });
});

describe('the profile', () => {
  test('is all that a login without one can write', async () => {
    const { uid } = await stage.services.auth.createUser({ email: sampleEmail() });
    const choice = { planId: 'plus', billing: 'monthly' };
    await expect(stage.call({ uid }, 'placeOrder', choice)).rejects.toMatchObject({
      code: 'forbidden',
    });

    await stage.call({ uid }, 'saveProfile', sampleRegistration(stage.today));
    await stage.call({ uid }, 'choosePlan', choice);
    expect(await stage.get(collections.members.doc(uid))).toMatchObject({
      firstName: 'Ana',
      choice,
    });
  });

  test("can be corrected before paying, which moves the producer's row", async () => {
    const [first, second] = [await addProducer(stage), await addProducer(stage)];
    const customer = await Customer.register(stage, { producerDni: first.dni });
    await customer.call('saveProfile', {
      ...customer.registration,
      lastName: 'Páez',
      producerDni: second.dni,
    });

    expect(await recordsIn(stage, collections.insured(first.uid))).toEqual([]);
    expect(await recordsIn(stage, collections.insured(second.uid))).toMatchObject([
      { name: 'Ana Páez' },
    ]);
  });

  test('keeps its identity after the first payment, while contact details can change', async () => {
    const customer = await Customer.covered(stage);
    const { dni: producerDni } = await addProducer(stage);
    for (const change of [
      { cuil: sampleCuil() },
      { lastName: 'Otra' },
      { birthDate: '1990-01-01' },
      { producerDni },
    ]) {
      await expect(
        customer.call('saveProfile', { ...customer.registration, ...change }),
      ).rejects.toThrow('solo lo cambia administración');
    }
    await customer.call('saveProfile', { ...customer.registration, city: 'Salta' });
    expect(await customer.member()).toMatchObject({
      city: 'Salta',
      membership: { state: 'active' },
    });
  });
});

describe('a failed login', () => {
  const explain = (email, overrides = {}) =>
    runOperation(stage.context('visitor', overrides), 'explainLoginFailure', { email });

  test('is explained, unless the neutral message is switched on', async () => {
    const { email } = await Customer.register(stage);
    expect(await explain(email)).toEqual({ cause: 'password' });
    expect(await explain(sampleEmail())).toEqual({ cause: 'email' });
    const settings = { ...stage.services.settings, neutralLoginErrors: true };
    expect(await explain(email, { settings })).toEqual({ cause: 'unknown' });
  });

  test('is explained ten times for an e-mail, and again in the next window', async () => {
    const email = sampleEmail();
    const at = (time) => ({ now: () => new Date(`2027-01-31T${time}Z`) });
    for (let call = 0; call < 10; call++) await explain(email, at('12:01:00'));

    await expect(explain(email, at('12:10:00'))).rejects.toMatchObject({
      code: 'too-frequent',
      message:
        'Demasiados intentos: el límite es de 10 cada 15 minutos. Vuelva a intentar en 5 minutos.',
    });
    expect(await explain(email, at('12:15:00'))).toEqual({ cause: 'email' });
  });

  test('lets no more than the limit through in a burst', async () => {
    const [email, now] = [sampleEmail(), new Date()];
    const calls = await Promise.allSettled(
      Array.from({ length: 14 }, () => explain(email, { now: () => now })),
    );
    expect(calls.filter(({ status }) => status === 'fulfilled').length).toBeLessThanOrEqual(10);
    await expect(explain(email, { now: () => now })).rejects.toMatchObject({
      code: 'too-frequent',
    });
  });
});

describe('granting the admin role', () => {
  test('gives a new address a link to choose its password', async () => {
    const { uid, passwordLink } = await stage.call('system', 'grantAdmin', {
      email: sampleEmail(),
    });
    expect(passwordLink).toContain('oobCode=');
    expect(await stage.get(collections.roles.doc(uid))).toMatchObject({ role: 'admin' });
  });

  test('waits until an existing account has verified its e-mail', async () => {
    const { uid, email } = await Customer.register(stage);
    await expect(stage.call('system', 'grantAdmin', { email })).rejects.toThrow(
      'no verificó su correo',
    );

    await stage.services.auth.updateUser(uid, { emailVerified: true });
    expect(await stage.call('system', 'grantAdmin', { email })).toEqual({
      uid,
      passwordLink: null,
    });
  });

  test('is refused to a member, who could no longer pay', async () => {
    const { uid, email } = await Customer.covered(stage);
    await stage.services.auth.updateUser(uid, { emailVerified: true });
    await expect(stage.call('system', 'grantAdmin', { email })).rejects.toThrow(
      'es la cuenta de un titular',
    );
  });

  test('is not open to any signed-in user, admins included', async () => {
    const admin = await addAdmin(stage);
    await expect(stage.call(admin, 'grantAdmin', { email: sampleEmail() })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });
});
