import { loadScenario } from '@cobijo/dev/demo/scenario';
import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { stateOn } from '@cobijo/domain/membership/standing';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { CLAIM_STATUSES } from '@cobijo/domain/people/members/claim-summary';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect } from 'vitest';
import { healthReadBy } from '../support/health-leaks';
import { recordsIn } from '../support/records';
import { test } from '../support/upkeep';

test(
  'the demo scenario has 42 members in every state, as if the jobs had run all along',
  { timeout: 240_000 },
  async ({ world }) => {
    const stage = world.stage.on('2037-03-01');
    await loadScenario(stage.services, stage.today);

    const members = await recordsIn(stage, collections.members);
    const states = members.map(({ membership }) => stateOn(membership, stage.today));
    expect(states).toHaveLength(42);
    expect(new Set(states)).toEqual(new Set(Object.keys(STATE_NAMES)));
    expect(members.map(({ membership }) => membership.state)).toEqual(states);

    const customer = members.find(({ email }) => email === 'cliente@example.com');
    expect(customer?.membership.state).toBe('active');
    const certificates = await recordsIn(stage, collections.certificates(customer?.id ?? ''));
    expect(certificates.map(({ issuedOn }) => issuedOn)).toEqual([
      '2036-11-21',
      '2036-12-01',
      '2037-01-02',
      '2037-02-02',
    ]);

    const methods = (await recordsIn(stage, collections.ledger)).map(({ method }) => method);
    expect(new Set(methods)).toEqual(new Set(['transfer', 'card', 'debit', 'manual']));
    expect(members.filter(({ debit }) => debit?.status === 'authorized')).toHaveLength(2);
    expect(await recordsIn(stage, collections.heldPayments)).toHaveLength(1);

    const reviews = await recordsIn(stage, collections.entryReviews);
    expect(new Set(reviews.map(({ steps }) => steps.at(-1)?.kind))).toEqual(
      new Set([
        ...['opened', 'evidence-asked', 'evidence-sent', 'exclusion-proposed', 'declined'],
        ...['accepted', 'accepted-automatically', 'accepted-by-silence', 'exclusion-accepted'],
      ]),
    );

    const claims = await recordsIn(stage, collections.claims);
    expect(new Set(claims.map(({ status }) => status))).toEqual(new Set(CLAIM_STATUSES));
    expect(claims.filter(({ isAcceptedBySilence }) => isAcceptedBySilence)).toHaveLength(1);
    expect(claims.filter(({ isContinuing }) => isContinuing)).toHaveLength(1);

    // The member and the doctor show that the search finds such facts where they are.
    expect(
      await healthReadBy(stage, ['treasury', 'support', 'producer', 'medical', 'customer']),
    ).toEqual({
      treasury: [],
      support: [],
      producer: [],
      medical: expect.arrayContaining([
        expect.stringMatching(/^\/files\/declarations\//),
        expect.stringMatching(/^\/files\/evidence\//),
      ]),
      customer: expect.arrayContaining([
        collections.familyHealth.doc(customer?.id ?? ''),
        expect.stringMatching(/^exclusions\//),
        expect.stringMatching(/^reviewNotes\//),
      ]),
    });

    // The outbox is emptied afterwards, when the scenario is loaded into the demo.
    for (const job of JOB_NAMES.filter((name) => name !== 'mail'))
      expect(await runNamedJob(stage.context('system'), job)).toMatchObject({
        job,
        done: 0,
        failed: 0,
      });
  },
);
