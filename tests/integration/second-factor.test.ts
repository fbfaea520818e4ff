import { readFileSync } from 'node:fs';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin, addStaff, type Login } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { contextFor } from '@cobijo/functions/platform/context';
import { ACTIONS } from '@cobijo/functions/previous-system/api/actions';
import { authorise } from '@cobijo/functions/previous-system/api/authorise';
import { PRODUCT } from '@cobijo/functions/previous-system/api/fields';
import { setLogLevel } from 'firebase/firestore';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { isAllowed, openEnvironment } from '../rules/environment';
import { recordsIn } from '../support/records';
import { privateStage, projectIdOf } from '../support/stages';
import { invitedStaff } from '../support/team';

const OWED = 'verificación en dos pasos';
const stage = privateStage();
const { auth } = stage.services;
const [owner, support, member] = await Promise.all([
  addAdmin(stage),
  addStaff(stage, ['support']),
  Customer.covered(stage),
]);
setLogLevel('silent');
const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
const environment = await openEnvironment(projectIdOf(stage), rules);
afterAll(() => environment.cleanup());

const withCode = ({ uid }: Login) => ({ uid, hasSecondFactor: true });
const setRequired = (isRequired: boolean) =>
  stage.call(withCode(owner), 'requireSecondFactor', { isRequired });
const claimOf = async ({ uid }: Login) =>
  (await auth.getUser(uid)).customClaims?.needsSecondFactor ?? false;
const endingOf = async ({ uid }: Login) =>
  (await stage.call('system', 'listTeam')).colleagues.find((each) => each.uid === uid)?.phoneEnding;
const legacyLogin = ({ email, password }: Login) =>
  ACTIONS.get('login')!.run(stage.context('visitor'), { fields: { email, password }, files: [] });

async function enrolled(login: Login) {
  const factor = { uid: `phone-${login.uid}`, factorId: 'phone', phoneNumber: '+5491155550123' };
  await auth.updateUser(login.uid, { multiFactor: { enrolledFactors: [factor] } });
  return login;
}

/** Whether a session gets an operation, a download and a read. */
async function reaches({ uid }: Login, hasSecondFactor: boolean) {
  const context = await contextFor(stage.services, {
    uid,
    hasSecondFactor,
    signedInAt: Date.now() / 1000 + 1,
  });
  const firebase = {
    sign_in_provider: 'password',
    ...(hasSecondFactor && { sign_in_second_factor: 'phone' }),
  };
  const db = environment.authenticatedContext(uid, { firebase }).firestore();
  const passes = (work: Promise<unknown>) =>
    work.then(
      () => true,
      (error: unknown) => {
        expect(error).toMatchObject({ code: 'forbidden', message: expect.stringContaining(OWED) });
        return false;
      },
    );
  return Promise.all([
    passes(runOperation(context, 'recordSecondFactor', {})),
    passes(findDownload(context, fileRoutes.paymentReceipt((await member.member()).ledgerIds[0]!))),
    isAllowed(db.doc(collections.members.doc(member.uid)).get({ source: 'server' })),
  ]);
}

const ALL = [true, true, true];
const NONE = [false, false, false];

beforeEach(() => setRequired(false));

test('an owner who has not given a code cannot require one', async () => {
  await expect(stage.call(owner, 'requireSecondFactor', { isRequired: true })).rejects.toThrow(
    'su propia',
  );
  expect(await reaches(owner, false)).toEqual(ALL);
});

test('while it is required, staff get nothing without a code, and members are untouched', async () => {
  const audited = () => recordsIn(stage, collections.audit, { action: 'second-factor-required' });
  const earlier = await audited();
  await setRequired(true);
  await setRequired(true);
  expect(await audited()).toHaveLength(earlier.length + 1);
  for (const staff of [owner, support]) {
    expect(await reaches(staff, false)).toEqual(NONE);
    expect(await reaches(staff, true)).toEqual(ALL);
    expect(await claimOf(staff)).toBe(true);
  }
  await expect(stage.call(owner, 'requireSecondFactor', { isRequired: false })).rejects.toThrow(
    OWED,
  );
  expect(await legacyLogin(member)).toMatchObject({ response: 'success' });

  await setRequired(false);
  expect(await reaches(support, false)).toEqual(ALL);
  expect(await claimOf(support)).toBe(false);
});

test('it reaches whoever joins or changes roles later, and leaves with them', async () => {
  await setRequired(true);
  const [invited, granted] = [
    await invitedStaff(stage, withCode(owner), ['medical']),
    await addAdmin(stage),
  ];
  await stage.call(withCode(owner), 'changeStaffRoles', { uid: invited.uid, roles: ['treasury'] });
  for (const staff of [invited, granted]) {
    expect(await reaches(staff, false)).toEqual(NONE);
    expect(await claimOf(staff)).toBe(true);
  }
  await stage.call(withCode(owner), 'removeStaff', await enrolled(invited));
  expect(await claimOf(invited)).toBe(false);
  expect(await legacyLogin(invited)).toMatchObject({ response: 'success', role: 'customer' });
});

test('the legacy login says why it refuses, and its earlier tokens stop working', async () => {
  const refused = { response: 'fail_password', message: expect.stringContaining(OWED) };
  expect(await legacyLogin(await enrolled(await addAdmin(stage)))).toEqual(refused);

  const { token } = await legacyLogin(owner);
  const action = ACTIONS.get(`${PRODUCT}_pending_transfers`)!;
  const call = () =>
    authorise(stage.context('visitor'), action, { fields: {}, files: [] }, `Bearer ${token}`);
  await call();
  await setRequired(true);
  await expect(call()).rejects.toThrow(OWED);
  expect(await legacyLogin(owner)).toEqual(refused);
  expect(await legacyLogin({ ...owner, password: 'otra' })).toMatchObject({
    message: 'La contraseña es incorrecta',
  });
});

test("a reset removes one colleague's phone and ends their sessions", async () => {
  const staff = await enrolled(await addStaff(stage, ['medical']));
  const { uid } = staff;
  await stage.call(staff, 'recordSecondFactor');
  await stage.call(staff, 'recordSecondFactor');
  expect(await recordsIn(stage, collections.audit, { actorId: uid })).toHaveLength(1);
  expect(await endingOf(staff)).toBe('0123');

  const session = { ...withCode(staff), signedInAt: Math.floor(Date.now() / 1000) };
  await stage.call(owner, 'resetSecondFactor', { uid });
  expect(await endingOf(staff)).toBeNull();
  expect((await contextFor(stage.services, session)).sessionEndedBy).toBe('second-factor');
  await expect(stage.call(owner, 'resetSecondFactor', { uid: member.uid })).rejects.toThrow(
    'no forma parte',
  );
});

test('a rescue frees a locked-out owner, and lifts the requirement only when asked', async () => {
  const locked = await enrolled(await addAdmin(stage));
  await setRequired(true);
  const rescue = (input: object) =>
    stage.call('system', 'rescueStaff', { email: locked.email, ...input });
  expect(await rescue({})).toEqual({ requiresSecondFactor: true });
  expect(await endingOf(locked)).toBeNull();
  expect(await rescue({ stopsRequiring: true })).toEqual({ requiresSecondFactor: false });
  expect(await legacyLogin(locked)).toMatchObject({ response: 'success' });
  await expect(rescue({ email: member.email })).rejects.toThrow('no forma parte');
});
