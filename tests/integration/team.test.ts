import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, addStaff, type Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { callAuthAsBrowser } from '@cobijo/functions/platform/auth/call-as-browser';
import { contextFor } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { beforeEach, describe, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';
import { invitationLink, invite, invitedStaff } from '../support/team';

const password = 'una clave nueva';
let stage: Stage;
let owner: Login;

beforeEach(async () => {
  stage = privateStage();
  owner = await addAdmin(stage);
});

const accept = (token: string) => stage.call('visitor', 'acceptInvitation', { token, password });
const team = () => stage.call(owner, 'listTeam');
const rolesOf = async (email: string) =>
  (await team()).colleagues.find((each) => each.email === email)?.roles;
const opens = async (email: string, secret: string) =>
  (
    await callAuthAsBrowser(stage.context('system'), 'signInWithPassword', {
      email,
      password: secret,
    })
  ).ok;
const auditOf = (email: string) => recordsIn(stage, collections.audit, { 'details.email': email });
const sessionNow = (uid: string) => ({ uid, signedInAt: Math.floor(Date.now() / 1000) });
const endOf = async (session: ReturnType<typeof sessionNow>) =>
  (await contextFor(stage.services, session)).sessionEndedBy;

describe('an invitation', () => {
  test('grants nothing until it is accepted, and its link works once', async () => {
    const { email, token } = await invite(
      stage,
      owner,
      ['medical', 'support', 'support'],
      'eva@example.com',
    );
    const roles = ['support', 'medical'];
    expect(await stage.call('visitor', 'readInvitation', { token })).toEqual({ email, roles });
    expect(await rolesOf(email)).toBeUndefined();
    expect(await accept(`${token.slice(0, -4)}AAAA`)).toBeNull();

    await accept(token);
    expect(await rolesOf(email)).toEqual(roles);
    expect(await opens(email, password)).toBe(true);
    expect(await accept(token)).toBeNull();
    expect((await team()).invited).toEqual([]);
    await expect(invite(stage, owner, ['owner'], ' Eva@Example.com')).rejects.toThrow(
      'ya forma parte',
    );
    await expect(stage.call(owner, 'withdrawInvitation', { email })).rejects.toThrow('ya aceptó');
  });

  test('is sent once for one request, and a second one replaces its roles', async () => {
    const email = sampleEmail('equipo');
    const input = { requestId: 'first', email, roles: ['owner'] };
    await stage.call(owner, 'inviteStaff', input);
    await stage.call(owner, 'inviteStaff', input);
    expect(await auditOf(email)).toHaveLength(1);
    const first = await invitationLink(stage, email);

    await invite(stage, owner, ['treasury'], email);
    expect(await recordsIn(stage, collections.mail, { to: email })).toHaveLength(2);
    await accept(first.token);
    expect(await rolesOf(email)).toEqual(['treasury']);
  });

  test('expires after 7 days, and sending it again does not revive the old link', async () => {
    const { email, token } = await invite(stage, owner, ['support']);
    const later = (days: number) =>
      stage.context(owner, { now: () => new Date(Date.now() + days * 86_400_000) });
    expect(await runOperation(later(6.9), 'readInvitation', { token })).not.toBeNull();
    expect(await runOperation(later(7), 'acceptInvitation', { token, password })).toBeNull();
    const { invited } = await runOperation(later(7), 'listTeam', {});
    expect(invited).toMatchObject([{ email, hasExpired: true }]);

    await runOperation(later(8), 'inviteStaff', { requestId: 'again', email, roles: ['support'] });
    expect(await accept(token)).toBeNull();
    expect(await accept((await invitationLink(stage, email)).token)).toMatchObject({ email });
  });

  test("dies when it is withdrawn, with its sender's ownership, or once the address has a role", async () => {
    const leaving = await addAdmin(stage);
    const withdrawn = await invite(stage, owner, ['support']);
    const orphaned = await invite(stage, leaving, ['owner']);
    const overtaken = await invite(stage, owner, ['support']);
    await stage.call(owner, 'withdrawInvitation', withdrawn);
    await stage.call(owner, 'changeStaffRoles', { uid: leaving.uid, roles: ['support'] });
    await addAdmin(stage, overtaken.email);
    for (const { token } of [withdrawn, orphaned, overtaken])
      expect(await accept(token)).toBeNull();
  });

  test('is refused for a member, a producer and an unverified account', async () => {
    const [member, producer, unverified] = await Promise.all([
      Customer.covered(stage),
      addProducer(stage),
      Customer.register(stage),
    ]);
    const inviting = ({ email }: { email: string }) => invite(stage, owner, ['support'], email);
    await expect(inviting(member)).rejects.toThrow('de un titular');
    await expect(inviting(producer)).rejects.toThrow('de un productor');
    await expect(inviting(unverified)).rejects.toThrow('no verificó su correo');
  });

  test('gives nothing to whoever registers the address meanwhile', async () => {
    const { email, token } = await invite(stage, owner, ['owner']);
    const { uid } = await stage.services.auth.createUser({ email, password: 'de otra persona' });
    await expect(accept(token)).rejects.toThrow('no verificó su correo');
    expect(await rolesOf(email)).toBeUndefined();

    // The address's real owner confirms it, and accepts.
    await stage.services.auth.updateUser(uid, { emailVerified: true });
    const theirs = sessionNow(uid);
    await accept(token);
    expect(await rolesOf(email)).toEqual(['owner']);
    expect(await opens(email, 'de otra persona')).toBe(false);
    expect(await endOf(theirs)).toBe('password');
  });
});

test('roles change at once, removal ends the sessions, and the audit log still has the name', async () => {
  const { uid, email } = await invitedStaff(stage, owner, ['support']);
  const asTreasury = () => stage.call({ uid }, 'listStatementLayouts');
  await expect(asTreasury()).rejects.toMatchObject({ code: 'forbidden' });
  const change = () => stage.call(owner, 'changeStaffRoles', { uid, roles: ['treasury'] });
  await change();
  await change();
  await asTreasury();

  const session = sessionNow(uid);
  await stage.call(owner, 'removeStaff', { uid });
  await stage.call(owner, 'removeStaff', { uid });
  await expect(asTreasury()).rejects.toMatchObject({ code: 'forbidden' });
  expect(await endOf(session)).toBe('left-team');
  await expect(change()).rejects.toThrow('no forma parte');
  expect(await list(stage.services, queries.adminGrantOf(uid), 1)).toMatchObject([
    { details: { email } },
  ]);
  expect((await auditOf(email)).map(({ action }) => action).sort()).toEqual([
    'staff-invited',
    'staff-removed',
    'staff-roles-changed',
    'staff-roles-granted',
  ]);

  const again = await invite(stage, owner, ['medical'], email);
  expect(await accept(again.token)).toEqual({ uid, email });
});

test("a producer's role is neither changed nor removed from here", async () => {
  const { uid } = await addProducer(stage);
  await stage.call(owner, 'removeStaff', { uid });
  await expect(stage.call(owner, 'changeStaffRoles', { uid, roles: ['owner'] })).rejects.toThrow(
    'no forma parte',
  );
  expect(await stage.get(collections.roles.doc(uid))).toMatchObject({ role: 'producer' });
});

describe('the last owner', () => {
  test('can be neither removed nor demoted', async () => {
    await addStaff(stage, ['support']);
    const { uid } = owner;
    await expect(stage.call(owner, 'removeStaff', { uid })).rejects.toThrow('única persona');
    await expect(
      stage.call(owner, 'changeStaffRoles', { uid, roles: ['medical'] }),
    ).rejects.toThrow('única persona');
  });

  test.each([
    ['each other', true],
    ['themselves', false],
  ])('remains when two owners take out %s at once', async (_, isCrossed) => {
    const [ana, beto] = [owner, await addAdmin(stage)];
    const outcomes = await Promise.allSettled([
      stage.call(ana, 'removeStaff', { uid: (isCrossed ? beto : ana).uid }),
      stage.call(beto, 'changeStaffRoles', {
        uid: (isCrossed ? ana : beto).uid,
        roles: ['support'],
      }),
    ]);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { name: 'Refusal' } },
    ]);
    expect(await recordsIn(stage, collections.roles, { role: 'admin' })).toHaveLength(1);
  });
});
