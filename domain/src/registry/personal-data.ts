import { accountingPersonalData } from '../billing/accounting/personal-data';
import { bankStatementPersonalData } from '../billing/bank-statements/personal-data';
import { cardPersonalData } from '../billing/cards/personal-data';
import { heldPaymentPersonalData } from '../billing/held-payments/personal-data';
import { journalPersonalData } from '../billing/journal/personal-data';
import { ledgerPersonalData } from '../billing/ledger/personal-data';
import { orderPersonalData } from '../billing/orders/personal-data';
import { payoutPersonalData } from '../billing/payouts/personal-data';
import { transferPersonalData } from '../billing/transfers/personal-data';
import { figurePersonalData } from '../business/figures/personal-data';
import { certificatePersonalData } from '../cover/certificates/personal-data';
import { claimPersonalData } from '../cover/claims/personal-data';
import { declarationPersonalData } from '../cover/declarations/personal-data';
import { healthPersonalData } from '../cover/health/personal-data';
import { movementPersonalData } from '../cover/movements/personal-data';
import { underwritingPersonalData } from '../cover/underwriting/personal-data';
import { insurerCertificatePersonalData } from '../insurer/insurer-certificates/personal-data';
import { settlementPersonalData } from '../insurer/settlement/personal-data';
import { authPersonalData } from '../people/auth/personal-data';
import { carerPersonalData } from '../people/carers/personal-data';
import { memberPersonalData } from '../people/members/personal-data';
import { staffPersonalData } from '../people/staff/personal-data';
import { workPersonalData } from '../people/work/personal-data';
import { previousApiPersonalData } from '../previous-system/api/personal-data';
import { producerPersonalData } from '../producers/personal-data';
import { producerPayPersonalData } from '../producers/pay/personal-data';
import { erasurePersonalData } from '../rights/erasure/personal-data';
import { requestPersonalData } from '../rights/requests/personal-data';
import { notePersonalData } from '../support/notes/personal-data';
import { gather } from '../shared/gather';
import type { CollectionRules, PersonalDataRule } from '../shared/personal-data/declaration';
import type { Collection } from '../shared/storage/collection';
import type { collections } from './collections';
import { auditPersonalData } from './audit/personal-data';
import { exportPersonalData } from './exports/personal-data';
import { jobPersonalData } from './jobs/personal-data';
import { outboxPersonalData } from './mail/personal-data';
import { signUpPersonalData } from '../cover/sign-ups/personal-data';
import { proposalPersonalData } from '../producers/proposals/personal-data';
import { leadPersonalData } from '../producers/leads/personal-data';

type DocOf<Entry> = Entry extends
  | Collection<infer Doc>
  | ((parentId: string) => Collection<infer Doc>)
  ? Doc
  : never;

/** A collection that is missing from the list below does not compile. */
type EveryCollection = {
  [Name in keyof typeof collections]: CollectionRules<DocOf<(typeof collections)[Name]>>;
};

/** These collections belong to no topic. */
const commonPersonalData = {
  config: {
    nothingPersonalBecause: 'It holds prices, holidays and how far the reconciliation has got.',
  },
  rateLimits: {
    nothingPersonalBecause:
      'It holds counters that expire, each under a hash that changes every few minutes.',
  },
  demo: { nothingPersonalBecause: "It holds the demo's clock, and exists only on the emulators." },
};

/** The download follows this order, which decides the files that go in when not all of them fit. */
export const PERSONAL_DATA: EveryCollection = gather([
  memberPersonalData,
  carerPersonalData,
  authPersonalData,
  staffPersonalData,
  certificatePersonalData,
  declarationPersonalData,
  healthPersonalData,
  bankStatementPersonalData,
  cardPersonalData,
  heldPaymentPersonalData,
  ledgerPersonalData,
  journalPersonalData,
  accountingPersonalData,
  orderPersonalData,
  transferPersonalData,
  claimPersonalData,
  payoutPersonalData,
  underwritingPersonalData,
  movementPersonalData,
  insurerCertificatePersonalData,
  settlementPersonalData,
  producerPersonalData,
  signUpPersonalData,
  proposalPersonalData,
  leadPersonalData,
  producerPayPersonalData,
  erasurePersonalData,
  requestPersonalData,
  notePersonalData,
  figurePersonalData,
  previousApiPersonalData,
  auditPersonalData,
  jobPersonalData,
  exportPersonalData,
  outboxPersonalData,
  workPersonalData,
  commonPersonalData,
]);

/** Every rule, for code that treats all kinds of record alike. */
export const PERSONAL_DATA_RULES = Object.values(
  PERSONAL_DATA as Record<string, CollectionRules<object>>,
)
  .flatMap((declaration) => (Array.isArray(declaration) ? declaration : []))
  .filter((rule): rule is PersonalDataRule<object> => 'find' in rule);
