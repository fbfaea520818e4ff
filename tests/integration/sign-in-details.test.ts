import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { beforeEach, describe, expect, test } from 'vitest';
import { lettersTo, tokenMailedTo } from '../support/requests';
import { privateStage } from '../support/stages';

const stage = privateStage();

describe('sign-in details', () => {
  const justSignedIn = ({ uid }: Customer) => ({ uid, signedInAt: Date.now() / 1000 });
  const confirm = (token: string, overrides = {}) =>
    runOperation(stage.context('visitor', overrides), 'confirmEmailChange', { token });

  async function askToMove(customer: Customer, email: string) {
    await stage.call(justSignedIn(customer), 'requestEmailChange', { email });
    return tokenMailedTo(stage, email, /email-change-link/);
  }

  beforeEach(() => {
    // A day in the past would also put the stage's clock back.
    stage.on('2037-01-31');
  });

  test('need the password to have just been given', async () => {
    const { uid } = await Customer.register(stage);
    const input = { email: sampleEmail(), password: 'otra-clave-larga' };
    for (const name of ['requestEmailChange', 'changePassword'] as const) {
      await expect(
        stage.call({ uid, signedInAt: Date.now() / 1000 - 301 }, name, input),
      ).rejects.toThrow('contraseña actual');
    }
  });

  test("another account's address is refused, and its owner gets no link", async () => {
    const [ana, other] = [await Customer.register(stage), await Customer.register(stage)];
    const askFor = (email: string) =>
      stage.call(justSignedIn(ana), 'requestEmailChange', { email });
    await expect(askFor(other.email.toUpperCase())).rejects.toMatchObject({
      fields: { email: 'El correo ya se encuentra en uso' },
    });
    expect(await lettersTo(stage, other.email, /email-change-link/)).toEqual([]);

    const takenBeforeSending = sampleEmail();
    await askFor(takenBeforeSending);
    await Customer.register(stage, { email: takenBeforeSending });
    expect(
      (await lettersTo(stage, takenBeforeSending, /email-change-link/)).filter(Boolean),
    ).toEqual([]);
  });

  test('an address changes only once its own, latest and fresh link is followed', async () => {
    const ana = await Customer.register(stage);
    const takenLater = sampleEmail();
    const toTaken = await askToMove(ana, takenLater);
    await Customer.register(stage, { email: takenLater });
    await expect(confirm(toTaken)).rejects.toThrow('ya se encuentra en uso');

    const email = sampleEmail();
    const token = await askToMove(ana, email);
    expect(await confirm(toTaken)).toBeNull();
    expect(await confirm(token, { now: () => new Date(Date.now() + 25 * 3_600_000) })).toBeNull();
    expect((await ana.member()).email).toBe(ana.email);

    expect([await confirm(token), await confirm(token)]).toEqual([{ email }, { email }]);
    expect((await ana.member()).email).toBe(email);
    expect(await stage.services.auth.getUser(ana.uid)).toMatchObject({
      email,
      emailVerified: true,
    });
    expect(await lettersTo(stage, ana.email, /email-changed/)).toHaveLength(1);
  });

  test('a new password is announced, and voids a change of address', async () => {
    const ana = await Customer.register(stage);
    const token = await askToMove(ana, sampleEmail());
    await stage.call(justSignedIn(ana), 'changePassword', { password: 'otra-clave-larga' });
    expect(await lettersTo(stage, ana.email, /password-changed/)).toHaveLength(1);
    expect(await confirm(token)).toBeNull();
  });
});
