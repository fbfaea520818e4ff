import { careTokenOf } from '@cobijo/dev/stage/carers';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { describe, expect } from 'vitest';
import { findingsIn } from '../support/payouts';
import { documentsWith, recordsIn } from '../support/records';
import { subjectsOf, test } from '../support/upkeep';
import { coveredBy, NO_ACCESS } from '../support/carers';

const workOf = async ({ stage, uid }: Customer, kind: string) =>
  (await recordsIn(stage, collections.work, { memberId: uid, kind })).length;

describe('when a carer goes', () => {
  test('support removes one, and an owner approves the next or a first login', async ({
    world,
  }) => {
    const { stage } = world;
    const [owner, support] = await Promise.all([addAdmin(stage), addStaff(stage, ['support'])]);
    const [laura, pablo] = await Promise.all([Customer.carer(stage), Customer.carer(stage)]);
    const marta = await coveredBy(laura);
    const about = { memberId: marta.uid, note: 'Lo pidió Marta' };
    await marta.callJustSignedIn('inviteHolder', { email: sampleEmail() });
    const backDoor = await careTokenOf(marta);
    await stage.call(support, 'removeCarer', { ...about, carerId: laura.uid });
    expect(await stage.call('visitor', 'readCareInvitation', { token: backDoor })).toBeNull();
    expect(await workOf(marta, 'unattendedHolder')).toBe(1);

    await runNamedJob(stage.on('2037-02-27').context('system'), 'reminders');
    await stage.call(support, 'offerCarer', { ...about, email: pablo.email });
    expect(await pablo.call('acceptCare', { token: await careTokenOf(marta) })).toBeNull();
    await world.inbox();
    expect(
      await recordsIn(stage, collections.mail, { 'content.template': 'reminder' }),
    ).toMatchObject([{ to: '', status: 'skipped' }]);
    await stage.call(owner, 'offerCarer', { ...about, email: pablo.email });
    await pablo.call('acceptCare', { token: await careTokenOf(marta) });
    expect([await workOf(marta, 'unattendedHolder'), await workOf(marta, 'proposedCarer')]).toEqual(
      [0, 0],
    );

    const email = sampleEmail('marta');
    await expect(
      stage.call(owner, 'changeEmail', { ...about, email: pablo.email }),
    ).rejects.toThrow('en uso');
    await stage.call(owner, 'changeEmail', { ...about, email });
    expect(subjectsOf((await world.inbox()).filter(({ to }) => to === email))).toEqual([
      'Restablezca su contraseña de Cobijo Salud',
    ]);
    expect(await findingsIn(stage)).toEqual([]);
  });

  test("her own cancellation changes nothing, and her death ends her access but not a holder's", async ({
    world,
  }) => {
    const { stage } = world;
    const laura = await Customer.covered(stage, { firstName: 'Laura' });
    const [marta, raul] = [await coveredBy(laura), await coveredBy(laura, { firstName: 'Raúl' })];
    stage.on('2037-02-15');
    // Signed out, her address with Marta's CUIL is about Marta's policy, even on the same day as her own.
    const ask = (cuil: string) =>
      stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: laura.email, cuil });
    expect(await ask(laura.registration.cuil)).toEqual(await ask(marta.registration.cuil));
    const asked = await recordsIn(stage, collections.requests, { status: 'unconfirmed' });
    expect(asked.map(({ memberId }) => memberId).sort()).toEqual([laura.uid, marta.uid].sort());
    await laura.call('makeRequest', { kind: 'cancellation' });
    await marta.order();

    const die = ({ uid }: Customer) =>
      stage.call('system', 'endTerm', {
        memberId: uid,
        reason: 'death',
        day: stage.today,
        note: 'Acta',
      });
    await die(raul);
    await raul.call('issueCards');
    await die(laura);
    await expect(marta.order()).rejects.toThrow(NO_ACCESS);
    expect([
      await workOf(marta, 'unattendedHolder'),
      await workOf(raul, 'unattendedHolder'),
    ]).toEqual([1, 0]);
  });

  test("her erasure leaves her name nowhere, and the holder's cover whole", async ({ world }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage, {
      lastName: 'Quesnel',
      email: sampleEmail('quesnel'),
    });
    const marta = await coveredBy(laura, { producerDni: (await addProducer(stage)).dni });
    const { id: requestId } = await laura.call('makeRequest', { kind: 'deletion' });
    await stage.call('system', 'eraseMember', { requestId });
    await world.inbox();
    await runNamedJob(stage.on('2037-02-01').context('system'), 'requests');
    expect(await documentsWith(stage, /quesnel/i)).toEqual([]);
    expect((await marta.standing()).state).toBe('active');
    expect(await workOf(marta, 'unattendedHolder')).toBe(1);
    expect(await findingsIn(stage)).toEqual([]);
  });
});
