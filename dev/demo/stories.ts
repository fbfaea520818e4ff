import { addDays, earliest, type Day } from '@cobijo/domain/shared/calendar/days';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import type { Caller } from '@cobijo/functions/platform/context';
import { review, type Customer } from '../stage/customer';
import { payByCard, startDebit } from './card-stories';
import { CLAIM_STORIES, type ClaimStory } from './claim-stories';
import {
  acceptsExclusion,
  isAskedForEvidence,
  isDeclined,
  isOfferedExclusion,
  sendsEvidence,
  signs,
} from './entry-stories';
import { insureFamily, requestChild } from './family-stories';
import { passDays } from './pass-days';
import { sampleReceipt } from './sample-receipt';

/** A customer who has just registered, on a stage that the story moves toward `today`. */
export interface Scene {
  customer: Customer;
  billing: BuyerBilling;
  admin: Caller;
  /** Pays what the admin accepted. */
  treasurer: Caller;
  today: Day;
}

const pay = ({ customer, billing, admin }: Scene) => customer.pay({ billing }, admin);

const wait = ({ customer, today }: Scene, days: number) =>
  passDays(customer, earliest(addDays(customer.stage.today, days), today));

async function orders({ customer, billing }: Scene) {
  await customer.declare();
  return customer.order({ billing });
}

async function paysOnce(scene: Scene) {
  await scene.customer.declare();
  return pay(scene);
}

async function renewsOnTime(scene: Scene) {
  for (;;) {
    const chargeDate = (await scene.customer.member()).membership.term?.chargeDate;
    if (!chargeDate || chargeDate > scene.today) return;
    await passDays(scene.customer, addDays(chargeDate, -1));
    await pay(scene);
  }
}

async function paysOnTime(scene: Scene) {
  await paysOnce(scene);
  await renewsOnTime(scene);
}

async function awaitsApproval(scene: Scene) {
  const order = await orders(scene);
  const receiptUploadId = await scene.customer.upload(
    await sampleReceipt(order.total, scene.customer.stage.today),
  );
  return scene.customer.report(order, { receiptUploadId });
}

async function withdraws(scene: Scene) {
  const { stage, uid: memberId } = scene.customer;
  await paysOnce(scene);
  await wait(scene, 6);
  await stage.call(scene.admin, 'endTerm', {
    memberId,
    reason: 'withdrawal',
    day: stage.today,
    note: 'A pedido del titular',
  });
}

/** Pays by transfer until today, and then does something else. */
const paysOnTimeAnd = (last: (scene: Scene) => Promise<void>) => async (scene: Scene) => {
  await paysOnTime(scene);
  await passDays(scene.customer, scene.today);
  await last(scene);
};

/** Goes on paying on time while a claim's story moves from one day to another. */
async function playClaims(scene: Scene, story: ClaimStory) {
  await story(scene, async (daysAgo) => {
    const today = addDays(scene.today, -daysAgo);
    await renewsOnTime({ ...scene, today });
    await passDays(scene.customer, today);
  });
  await renewsOnTime(scene);
}

const claims = (story: ClaimStory) => async (scene: Scene) => {
  await paysOnce(scene);
  await playClaims(scene, story);
};

export const STORIES = {
  registers: () => Promise.resolve(),
  declares: ({ customer }: Scene) => customer.declare(),
  orders,
  awaitsApproval,
  paysOnce,
  paysOnTime,
  async answersNo(scene: Scene) {
    await signs(scene);
    await pay(scene);
    await renewsOnTime(scene);
  },
  isAskedForEvidence,
  sendsEvidence,
  isOfferedExclusion,
  isDeclined,
  async insuresFamily(scene: Scene) {
    await acceptsExclusion(scene);
    await wait(scene, 8);
    await insureFamily(scene);
    await playClaims(scene, CLAIM_STORIES.isPaidAndReportsAgain);
    await passDays(scene.customer, addDays(scene.today, -1));
    await requestChild(scene);
  },
  claimsTooSoon: claims(CLAIM_STORIES.isRejectedAndThenAccepted),
  staysInHospital: claims(CLAIM_STORIES.staysInHospital),
  claimsUnanswered: claims(CLAIM_STORIES.isAcceptedBySilence),
  isAskedForProof: claims(CLAIM_STORIES.isAskedForProof),
  movesToDebit: paysOnTimeAnd(startDebit),
  renewsByCard: paysOnTimeAnd(payByCard),
  paysTwiceByCard: paysOnTimeAnd((scene) => payByCard(scene, 2)),
  async entersByDebit(scene: Scene) {
    await scene.customer.declare();
    await startDebit(scene);
  },
  async cancels(scene: Scene) {
    await paysOnce(scene);
    await wait(scene, 20);
    const { id: requestId } = await scene.customer.call('makeRequest', { kind: 'cancellation' });
    const reason = scene.billing === 'annual' ? 'other-cover' : 'price';
    await scene.customer.call('giveLeavingReason', { requestId, reason });
  },
  withdraws,
  async reportsLate(scene: Scene) {
    const order = await orders(scene);
    const paidOn = scene.customer.stage.today;
    await wait(scene, 8);
    await scene.customer.report(order, { paidOn });
  },
  async awaitsRenewal(scene: Scene) {
    await paysOnce(scene);
    await passDays(scene.customer, scene.today);
    await scene.customer.report(await scene.customer.order({ billing: scene.billing }));
  },
  async isRejected(scene: Scene) {
    const transferId = await awaitsApproval(scene);
    await wait(scene, 2);
    await review(scene.customer.stage, transferId, 'rechazada', {}, scene.admin);
  },
  async isApprovedByMistake(scene: Scene) {
    const transferId = await paysOnce(scene);
    await wait(scene, 1);
    const reason = 'La transferencia que vimos era de otra persona.';
    await review(scene.customer.stage, transferId, 'rechazada', { reason }, scene.admin);
  },
  async reinstates(scene: Scene) {
    await paysOnce(scene);
    await wait(scene, 75);
    await pay(scene);
  },
  async entersAnew(scene: Scene) {
    await paysOnce(scene);
    await wait(scene, 170);
    await paysOnce(scene);
  },
} satisfies Record<string, (scene: Scene) => Promise<unknown>>;

export type StoryName = keyof typeof STORIES;
