// Members in the situations where features meet, made by the real operations. Each is on Salud
// Esencial, monthly and paid by transfer, unless its comment says otherwise.
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { insureRelative } from '@cobijo/dev/stage/family';
import {
  sampleEmail,
  sampleRegistration,
  type Registration,
} from '@cobijo/dev/stage/sample-people';
import { addProducer, type Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { fullName } from '@cobijo/domain/people/members/records';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { oldRow } from '@cobijo/domain/testing/import-rows';
import { drive } from '../drive';
import { importInto } from '../import';
import { Story, type Seller } from './story';

interface Told {
  /** The holder. A carer's holder makes its calls from the carer's login. */
  customer: Customer;
  carer?: Customer;
  /** The transfer that waits for treasury. */
  transferId?: string;
  relativeIds?: { partner: string; child: string };
  claim?: SampleClaim;
}

export interface Situation extends Told {
  producer: Seller;
  /** Who signs in to see the account: the holder, or else their carer. */
  login: Login;
}

/** Longer ago than any story begins. */
const PRODUCER_DAYS_AGO = 210;

const SITUATIONS = {
  /** Reported their first transfer 2 days ago, and nobody has looked at it. */
  async inReview(story) {
    const customer = await story.declared(2);
    return { customer, transferId: await customer.report(await customer.order()) };
  },

  /** Paid once, 40 days ago. */
  inGrace: async (story) => ({ customer: await story.bought(40) }),

  /** Paid once, 75 days ago, so two premiums are overdue. */
  suspended: async (story) => ({ customer: await story.bought(75) }),

  /** Bought 12 days ago and cancelled today, so cover runs to the end of this month. */
  async cancelled(story) {
    const customer = await story.bought(12);
    await story.waitUntil(customer, 0);
    await customer.call('makeRequest', { kind: 'cancellation' });
    return { customer };
  },

  /** Paid once 200 days ago, lapsed, and bought a second policy 3 days ago. */
  async reentered(story) {
    const customer = await story.bought(200);
    await story.waitUntil(customer, 3);
    await story.sign(customer);
    await customer.pay();
    return { customer };
  },

  /** Bought today with a debit's first instalment: the sandbox charges on no other day. */
  async onDebit(story) {
    const customer = await story.declared(0);
    const { planId, email: payerEmail } = customer.registration;
    const { url } = await customer.call('startDebit', { planId, payerEmail });
    await drive(url, { action: 'authorize' });
    await customer.call('syncPayments');
    return { customer };
  },

  /** Paid for a year 100 days ago. */
  annual: async (story) => ({ customer: await story.bought(100, 'annual') }),

  /** Imported 5 days ago with no entry day, and due in 10. They have set a password and consented. */
  async imported(story) {
    const stage = story.begin(5);
    const person = sampleRegistration(stage.today, story.details);
    const row = oldRow(0, {
      email: person.email,
      cuil: person.cuil,
      first_name: person.firstName,
      last_Name: person.lastName,
      dob: person.birthDate,
      nombre_plan_cobijo_plus: PLANS[person.planId ?? 'esencial'].title,
      fecha_cobro_cobijo_plus: addDays(story.today, 10),
      dni_productor: person.producerDni,
    });
    const [result] = await importInto(stage, [row]);
    if (!result?.outcome) throw new Error(`The import refused the row: ${result?.problems}`);
    const { auth } = stage.services;
    const { uid } = await auth.getUserByEmail(person.email);
    await auth.updateUser(uid, { password: person.password });
    const customer = Customer.existing(stage, uid, person);
    await customer.call('saveProfile', person);
    return { customer };
  },

  /** Entered 100 days ago with a partner and a child, and is paid up. */
  async withFamily(story) {
    const customer = await story.bought(100);
    const partner = await insureRelative(customer, { relation: 'partner', firstName: 'Julián' });
    const child = await insureRelative(customer);
    await story.keepPaying(customer);
    return { customer, relativeIds: { partner, child } };
  },

  /** On Salud Senior since 5 days ago. She has no login, and gets copies at a contact address. */
  async withCarer(story) {
    const carer = await Customer.carer(story.begin(5), { firstName: 'Laura' });
    const { email = sampleEmail('titular'), ...details } = story.details;
    const customer = await carer.enrol({ ...details, planId: 'senior', contactEmail: email });
    await story.sign(
      customer,
      {},
      { signedAs: 'consent', signature: fullName(carer.registration) },
    );
    await customer.pay();
    return { customer, carer };
  },

  /** Entered 100 days ago, is paid up, and today reported a six-day hospital stay. */
  async withOpenClaim(story) {
    const customer = await story.bought(100);
    await story.keepPaying(customer);
    await story.waitUntil(customer, 0);
    return { customer, claim: await SampleClaim.report(customer) };
  },

  /** Bought 8 days ago, and 3 days ago accepted the exclusion of a knee. */
  async excluded(story) {
    const customer = await story.declared(8, { bones: 'Rodilla derecha (dato de ejemplo).' });
    await customer.pay();
    await story.waitUntil(customer, 3);
    const review = new SampleReview(customer);
    await review.decide('propose-exclusion', 'Exclusión de ejemplo: la rodilla derecha.');
    await review.answer('accept-exclusion');
    return { customer };
  },

  /** Paid once 200 days ago, lapsed, and was erased today. Only their ledger can be read. */
  async erased(story) {
    const customer = await story.bought(200);
    await story.waitUntil(customer, 0);
    const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
    await story.stage.call('system', 'eraseMember', { requestId });
    return { customer };
  },
} satisfies Record<string, (story: Story) => Promise<Told>>;

export type SituationName = keyof typeof SITUATIONS;
export const SITUATION_NAMES = Object.keys(SITUATIONS) as SituationName[];

/** A producer at 10 %, approved before any situation begins, so that others can share them. */
async function addSeller(stage: Stage): Promise<Seller> {
  const { today } = stage;
  return addProducer(stage.on(addDays(today, -PRODUCER_DAYS_AGO))).finally(() => stage.on(today));
}

/**
 * A member who is in a situation on the stage's day. The stage goes back in time meanwhile, so make
 * one at a time on each. `onDebit` needs a stage with a sandbox: the app's, or a private sandbox's.
 */
export async function memberWhoIs(
  name: SituationName,
  stage: Stage,
  { producer, ...details }: Partial<Registration> & { producer?: Seller } = {},
): Promise<Situation> {
  const { today } = stage;
  producer ??= await addSeller(stage);
  const story = new Story(stage, today, producer, details);
  try {
    const told: Told = await SITUATIONS[name](story);
    if (name !== 'erased') await story.waitUntil(told.customer, 0);
    return { ...told, producer, login: told.carer ?? told.customer };
  } finally {
    stage.on(today);
  }
}
