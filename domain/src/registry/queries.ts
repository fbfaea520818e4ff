import { accountingQueries } from '../billing/accounting/queries';
import { bankStatementQueries } from '../billing/bank-statements/queries';
import { cardQueries } from '../billing/cards/queries';
import { heldPaymentQueries } from '../billing/held-payments/queries';
import { journalQueries } from '../billing/journal/queries';
import { ledgerQueries } from '../billing/ledger/queries';
import { orderQueries } from '../billing/orders/queries';
import { payoutQueries } from '../billing/payouts/queries';
import { transferQueries } from '../billing/transfers/queries';
import { certificateQueries } from '../cover/certificates/queries';
import { claimQueries } from '../cover/claims/queries';
import { declarationQueries } from '../cover/declarations/queries';
import { familyQueries } from '../cover/family/queries';
import { healthQueries } from '../cover/health/queries';
import { underwritingQueries } from '../cover/underwriting/queries';
import { movementQueries } from '../cover/movements/queries';
import { insurerCertificateQueries } from '../insurer/insurer-certificates/queries';
import { settlementQueries } from '../insurer/settlement/queries';
import { carerQueries } from '../people/carers/queries';
import { memberQueries } from '../people/members/queries';
import { staffQueries } from '../people/staff/queries';
import { workQueries } from '../people/work/queries';
import { producerQueries } from '../producers/queries';
import { producerPayQueries } from '../producers/pay/queries';
import { personalDataQueries } from '../rights/personal-data/queries';
import { requestQueries } from '../rights/requests/queries';
import { noteQueries } from '../support/notes/queries';
import { gather } from '../shared/gather';
import { auditQueries } from './audit/queries';
import { exportQueries } from './exports/queries';
import { jobQueries } from './jobs/queries';
import { outboxQueries } from './mail/queries';
import { signUpQueries } from '../cover/sign-ups/queries';
import { proposalQueries } from '../producers/proposals/queries';
import { leadQueries } from '../producers/leads/queries';

/** Every query that the product makes. A test holds them against `firestore.indexes.json`. */
export const queries = gather([
  memberQueries,
  carerQueries,
  staffQueries,
  workQueries,
  bankStatementQueries,
  cardQueries,
  heldPaymentQueries,
  ledgerQueries,
  journalQueries,
  accountingQueries,
  orderQueries,
  transferQueries,
  certificateQueries,
  declarationQueries,
  familyQueries,
  healthQueries,
  claimQueries,
  payoutQueries,
  underwritingQueries,
  insurerCertificateQueries,
  movementQueries,
  settlementQueries,
  producerQueries,
  signUpQueries,
  proposalQueries,
  leadQueries,
  producerPayQueries,
  personalDataQueries,
  requestQueries,
  noteQueries,
  auditQueries,
  jobQueries,
  exportQueries,
  outboxQueries,
]);
