import { appointCarer, careTokenOf } from '@cobijo/dev/stage/carers';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { describe, expect } from 'vitest';
import { findingsIn } from '../support/payouts';
import { recordsIn } from '../support/records';
import { drive } from '../support/sandbox';
import { test } from '../support/upkeep';
import { NO_ACCESS } from '../support/carers';

describe('becoming a carer', () => {
  test("a member's details give no access, and say no more than a purchase does", async ({
    world,
  }) => {
    const { stage } = world;
    const member = await Customer.covered(stage, { planId: 'senior', firstName: 'Marta' });
    const stranger = await Customer.carer(stage);
    const { cuil, birthDate } = member.registration;
    const twin = await stranger.enrol({ cuil, birthDate });
    expect(twin.uid).not.toBe(member.uid);
    await twin.declare();
    await expect(twin.order()).rejects.toThrow('No podemos continuar la compra con este CUIL');
    for (const holderId of [member.uid, 'nobody', 'a/b'])
      await expect(stage.call(stranger, 'issueCards', {}, holderId)).rejects.toThrow(NO_ACCESS);

    await expect(stranger.enrol({ cuil })).rejects.toThrow('ya está en su cuenta');
    await expect(stranger.enrol({ cuil: stranger.registration.cuil })).rejects.toThrow(
      'su propio CUIL',
    );
    for (let added = 1; added < 5; added++) await stranger.enrol();
    await expect(stranger.enrol()).rejects.toThrow('hasta 5 personas');
    await twin.call('endCare', { carerId: stranger.uid });
    expect(await recordsIn(stage, collections.requests, { memberId: twin.uid })).toMatchObject([
      { kind: 'deletion', status: 'open' },
    ]);
    await stranger.enrol();
  });

  test('an invitation needs its link and its address, and the next carer replaces the last', async ({
    world,
  }) => {
    const { stage } = world;
    const [ana, laura, pablo] = await Promise.all([
      Customer.covered(stage),
      Customer.carer(stage),
      Customer.carer(stage),
    ]);
    await ana.callJustSignedIn('inviteCarer', { email: laura.email });
    const withdrawn = await careTokenOf(ana);
    await expect(pablo.call('acceptCare', { token: withdrawn })).rejects.toThrow(
      'La invitación es para',
    );
    expect(
      await stage.call('visitor', 'takeOverAccount', {
        token: withdrawn,
        password: 'una clave larga',
        keepsCarer: false,
      }),
    ).toBeNull();
    await ana.call('withdrawCareInvitation');
    expect(await laura.call('acceptCare', { token: withdrawn })).toBeNull();

    const byLaura = await appointCarer(ana, laura);
    const { url } = await byLaura.call('startDebit', {
      planId: 'esencial',
      payerEmail: sampleEmail(),
    });
    await drive(url, { action: 'authorize' });
    const byPablo = await appointCarer(ana, pablo);
    await expect(byLaura.call('issueCards')).rejects.toThrow(NO_ACCESS);
    await byPablo.call('issueCards');
    await runNamedJob(stage.on('2037-02-01').context('system'), 'reconciliation');
    expect((await ana.member()).debit?.status).toBe('cancelled');

    const email = sampleEmail();
    await stage.call('system', 'changeEmail', { memberId: pablo.uid, email, note: 'Lo pidió' });
    expect((await ana.member()).carer).toMatchObject({ id: pablo.uid, email });
    expect(await findingsIn(stage)).toEqual([]);
  });
});
