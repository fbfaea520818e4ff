// Sample data: every illness and clinic is invented.
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { pesos } from '@cobijo/domain/shared/money';
import type { Caller } from '@cobijo/functions/platform/context';
import { SampleClaim } from '../stage/claims';
import type { Customer } from '../stage/customer';

/** `goTo` moves the stage to so many days before the demo's first day. */
export type ClaimStory = (
  scene: { customer: Customer; admin: Caller; treasurer: Caller },
  goTo: (daysAgo: number) => Promise<void>,
) => Promise<void>;

const daysBack = ({ stage }: Customer, days: number) => addDays(stage.today, -days);

const reportFracture = (customer: Customer) =>
  SampleClaim.report(customer, {
    benefit: 'fracture',
    eventOn: daysBack(customer, 1),
    fractureSite: 'wrist',
    description: 'Ejemplo: me caí de la bicicleta y me fracturé la muñeca.',
  });

export const CLAIM_STORIES = {
  isPaidAndReportsAgain: async ({ customer, admin, treasurer }, goTo) => {
    await goTo(45);
    const fracture = await reportFracture(customer);
    await fracture.addDocument('specialist-report');
    await fracture.givePayee();
    await goTo(40);
    await fracture.accept(pesos(450_000), admin);
    await goTo(37);
    await fracture.pay(treasurer);
    await goTo(2);
    const stay = await SampleClaim.report(customer, { isSharedWithProducer: true });
    await stay.addDocument('admission-order');
    await stay.addDocument('discharge-report');
  },

  isRejectedAndThenAccepted: async ({ customer, admin }, goTo) => {
    await goTo(150);
    const early = await SampleClaim.report(customer);
    await goTo(146);
    await early.reject('La internación empezó antes de que se cumpliera la carencia.', admin);
    await goTo(9);
    const stay = await SampleClaim.report(customer);
    await stay.addDocument('admission-order');
    await stay.addDocument('discharge-report');
    await stay.givePayee();
    const repeated = await SampleClaim.report(customer);
    await customer.call('withdrawClaim', { claimId: repeated.id });
    await goTo(3);
    await stay.accept(undefined, admin);
  },

  staysInHospital: async ({ customer, admin, treasurer }, goTo) => {
    await goTo(22);
    const stay = await SampleClaim.report(customer, {
      eventOn: daysBack(customer, 2),
      dischargedOn: undefined,
    });
    await stay.addDocument('admission-order');
    await goTo(12);
    await stay.accept(undefined, admin);
    await goTo(10);
    // From our own account, so large a sum would leave its month with nothing to remit.
    await stay.pay(treasurer, 'insurer');
  },

  isAcceptedBySilence: async ({ customer }, goTo) => {
    await goTo(17);
    const surgery = await SampleClaim.report(customer, {
      benefit: 'surgery',
      eventOn: daysBack(customer, 3),
      description: 'Ejemplo: operación de vesícula, en el Sanatorio de Ejemplo.',
    });
    await surgery.addDocument('surgery-report');
  },

  isAskedForProof: async ({ customer, admin }, goTo) => {
    await goTo(8);
    const fracture = await reportFracture(customer);
    await goTo(4);
    await fracture.requestProof(['specialist-report'], admin);
  },
} satisfies Record<string, ClaimStory>;
