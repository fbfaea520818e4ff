import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { describe, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const { auth } = stage.services;
const claimsOf = async ({ uid }) => (await auth.getUser(uid)).customClaims;
const forbidden = { code: 'forbidden' };

/** Auth chooses the uid, as it does for whoever signs up with it directly. */
async function madeInAuth(email = sampleEmail()) {
  const { uid } = await auth.createUser({ email, password: 'una-clave-1' });
  return { uid };
}

describe('a login made straight in Auth', () => {
  test('becomes a member, and may upload, only after a captcha', async () => {
    const login = await madeInAuth();
    const profile = sampleRegistration(stage.today);
    for (const captchaToken of [undefined, 'invented']) {
      const saving = stage.call(login, 'saveProfile', { ...profile, captchaToken });
      await expect(saving).rejects.toMatchObject(forbidden);
    }
    await expect(stage.call(login, 'allowUploads')).rejects.toMatchObject(forbidden);
    expect(await recordsIn(stage, collections.members, { id: login.uid })).toEqual([]);
    expect(await claimsOf(login)).toBeUndefined();

    await stage.call(login, 'saveProfile', profile);
    await stage.call(login, 'saveProfile', { ...profile, captchaToken: undefined, city: 'Salta' });
    await stage.call(login, 'allowUploads');
    expect(await claimsOf(login)).toEqual({ mayUpload: true });
  });

  test('needs none if our sign-up made it and was then cut short', async () => {
    const { uid } = await Customer.register(stage);
    await stage.services.db.doc(collections.members.doc(uid)).delete();
    const { captchaToken, ...profile } = sampleRegistration(stage.today);
    await stage.call({ uid }, 'saveProfile', profile);
    expect(await stage.get(collections.members.doc(uid))).toMatchObject({ cuil: profile.cuil });
  });
});

describe('a member whose login was deleted', () => {
  async function withoutLogin(make = () => Customer.register(stage)) {
    const customer = await make();
    const member = await customer.member();
    await auth.deleteUser(customer.uid);
    return member;
  }
  const askForReset = (email) => stage.call('visitor', 'requestPasswordReset', { email });
  const linksTo = async (to) =>
    (await recordsIn(stage, collections.mail, { to }))
      .map(({ content }) => content)
      .filter(({ template }) => template === 'password-reset');

  test('gets it back, with their policy, by asking for a new password', async () => {
    const member = await withoutLogin(() => Customer.covered(stage));
    const { email, id } = member;
    expect(await stage.call('visitor', 'explainLoginFailure', { email })).toEqual({
      cause: 'password',
    });
    await askForReset(email);
    expect(await auth.getUser(id)).toMatchObject({ email, passwordHash: undefined });
    expect(await linksTo(email)).toMatchObject([{ uid: id }]);
    expect(await stage.get(collections.members.doc(id))).toEqual(member);
  });

  test('is not parted from it by signing up again, with us or in Auth', async () => {
    const { email, id } = await withoutLogin();
    const again = () => sampleRegistration(stage.today, { email });
    await expect(stage.call('visitor', 'register', again())).rejects.toMatchObject({
      code: 'email-taken',
    });
    await expect(stage.call(await madeInAuth(email), 'saveProfile', again())).rejects.toThrow(
      'restablezca su contraseña',
    );
    const move = { memberId: (await Customer.register(stage)).uid, email, note: 'Por error' };
    await expect(stage.call('system', 'changeEmail', move)).rejects.toThrow('en uso');
    await askForReset(email);
    expect((await auth.getUserByEmail(email)).uid).toBe(id);
  });

  test('can be given another address by an admin', async () => {
    const { id } = await withoutLogin();
    const change = { memberId: id, email: sampleEmail(), note: 'Perdió su correo anterior' };
    await stage.call(await addAdmin(stage), 'changeEmail', change);
    expect((await auth.getUser(id)).email).toBe(change.email);
  });

  test.each([
    ['were erased', (id) => collections.erasures.doc(id), {}],
    ['had a role', (id) => collections.roles.doc(id), { role: 'admin' }],
  ])('stays without one if they %s', async (_, pathOf, fields) => {
    const { email, id } = await withoutLogin();
    await stage.services.db.doc(pathOf(id)).set({ id, ...fields });
    await askForReset(email);
    await expect(auth.getUser(id)).rejects.toMatchObject({ code: 'auth/user-not-found' });
  });
});
