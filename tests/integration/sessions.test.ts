import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, type Login } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { contextFor, type Context } from '@cobijo/functions/platform/context';
import { describe, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { tokenMailedTo } from '../support/requests';
import { privateStage } from '../support/stages';

// A day in the past would also put the stage's clock back.
const stage = privateStage('2037-01-31');
const { auth } = stage.services;
const password = 'otra-clave-larga';

/** A session that signs in this second, as its token would tell. */
const signInNow = ({ uid }: { uid: string }) => ({
  uid,
  signedInAt: Math.floor(Date.now() / 1000),
});
/** What the callable and `/files` make of a session's token. */
const arrive = (session: ReturnType<typeof signInNow>) =>
  contextFor(stage.services, session, randomUUID());

async function resetByLink({ email }: Pick<Login, 'email'>) {
  await stage.call('visitor', 'requestPasswordReset', { email });
  const token = await tokenMailedTo(stage, email, /password-reset/);
  expect(await stage.call('visitor', 'resetPassword', { token, password })).toEqual({ email });
  return token;
}

async function expectRefused(context: Context, reason: string) {
  const refusal = { code: 'signed-out', message: expect.stringContaining(reason) as string };
  const input = { kind: 'cancellation', password, email: sampleEmail() };
  for (const name of ['makeRequest', 'changePassword', 'requestEmailChange'] as const)
    await expect(runOperation(context, name, input)).rejects.toMatchObject(refusal);
  await expect(findDownload(context, '/files/personal-data')).rejects.toMatchObject(refusal);
}

describe.concurrent('a session is refused at once, and the next sign-in is not, after', () => {
  test.each<[string, string, (ana: Customer) => Promise<unknown>]>([
    [
      'a password change',
      'La contraseña de la cuenta cambió',
      (ana) => stage.call(signInNow(ana), 'changePassword', { password }),
    ],
    ['a reset by link', 'La contraseña de la cuenta cambió', resetByLink],
    [
      "the member's change of e-mail",
      'El correo de la cuenta cambió',
      async (ana) => {
        const email = sampleEmail();
        await stage.call(signInNow(ana), 'requestEmailChange', { email });
        const token = await tokenMailedTo(stage, email, /email-change-link/);
        await stage.call('visitor', 'confirmEmailChange', { token });
      },
    ],
    [
      "an admin's change of e-mail",
      'El correo de la cuenta cambió',
      ({ uid }) =>
        stage.call('system', 'changeEmail', { memberId: uid, email: sampleEmail(), note: 'Llamó' }),
    ],
  ])('%s', async (_, reason, end) => {
    const ana = await Customer.register(stage);
    const otherPhone = signInNow(ana);
    expect((await arrive(otherPhone)).caller).toEqual(otherPhone);
    await end(ana);
    const next = signInNow(ana);
    expect((await arrive(next)).caller).toEqual(next);
    await expectRefused(await arrive(otherPhone), reason);
  });

  test.each([
    ['admin', addAdmin],
    ['producer', addProducer],
  ])('a reset of the password of a staff account: %s', async (role, add) => {
    const login = await add(stage);
    const before = signInNow(login);
    const token = await resetByLink(login);
    expect((await arrive(signInNow(login))).callerRole?.grant?.role).toBe(role);
    await expectRefused(await arrive(before), 'La contraseña de la cuenta cambió');
    expect(await stage.call('visitor', 'resetPassword', { token, password })).toBeNull();
  });
});

test('an erasure ends the sessions', async () => {
  const ana = await Customer.register(stage);
  const session = signInNow(ana);
  await ana.call('makeRequest', { kind: 'deletion' });
  const [request] = await recordsIn(stage, collections.requests, { memberId: ana.uid });
  await stage.call('system', 'eraseMember', { requestId: request?.id });
  await expectRefused(await arrive(session), 'La cuenta fue eliminada');
});

test.each<[string, (uid: string) => Promise<unknown>]>([
  ['a new password', (uid) => auth.updateUser(uid, { password })],
  ['a disabled login', (uid) => auth.updateUser(uid, { disabled: true })],
  ['a deleted login', (uid) => auth.deleteUser(uid)],
])('%s in Firebase itself is refused too, and recorded for the rules', async (_, change) => {
  const { uid } = await auth.createUser({ email: sampleEmail() });
  const signedInAt = signInNow({ uid }).signedInAt - 1;
  await change(uid);
  await expectRefused(await arrive({ uid, signedInAt }), 'Los datos de acceso');
  const { validFrom } = await stage.get(collections.sessionEnds.doc(uid));
  expect(validFrom).toBeGreaterThan(signedInAt);
});

test('an ended session can do what a visitor can, and cannot claim an upload', async () => {
  const ana = await Customer.register(stage);
  const session = signInNow(ana);
  await resetByLink(ana);
  const context = await arrive(session);
  expect(await runOperation(context, 'requestPasswordReset', { email: ana.email })).toBeNull();
  for (const name of ['submitDeclaration', 'reportTransfer'] as const) {
    await expect(runOperation(context, name, { uploadId: randomUUID() })).rejects.toMatchObject({
      code: 'signed-out',
    });
  }
});

test.each(['', 'un-enlace-inventado'])('the link "%s" resets nothing', async (token) => {
  expect(await stage.call('visitor', 'resetPassword', { token, password })).toBeNull();
});
