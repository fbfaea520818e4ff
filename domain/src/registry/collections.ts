import { accountingCollections } from '../billing/accounting/records';
import { bankStatementCollections } from '../billing/bank-statements/records';
import { cardCollections } from '../billing/cards/records';
import { heldPaymentCollections } from '../billing/held-payments/records';
import { journalCollections } from '../billing/journal/records';
import { ledgerCollections } from '../billing/ledger/records';
import { orderCollections } from '../billing/orders/records';
import { payoutCollections } from '../billing/payouts/records';
import type { PriceConfig } from '../billing/prices/records';
import { transferCollections } from '../billing/transfers/records';
import { figureCollections } from '../business/figures/records';
import { certificateCollections } from '../cover/certificates/records';
import { claimCollections } from '../cover/claims/records';
import { declarationCollections } from '../cover/declarations/records';
import { healthCollections } from '../cover/health/records';
import type { HolidayConfig } from '../cover/holidays/records';
import { movementCollections } from '../cover/movements/records';
import { underwritingCollections } from '../cover/underwriting/records';
import { insurerCertificateCollections } from '../insurer/insurer-certificates/records';
import { settlementCollections } from '../insurer/settlement/records';
import { authCollections } from '../people/auth/records';
import { carerCollections } from '../people/carers/records';
import { memberCollections } from '../people/members/records';
import { staffCollections } from '../people/staff/records';
import { workCollections, type WorkConfig } from '../people/work/records';
import { previousApiCollections } from '../previous-system/api/records';
import { producerCollections } from '../producers/records';
import { producerPayCollections } from '../producers/pay/records';
import { erasureCollections } from '../rights/erasure/records';
import { requestCollections } from '../rights/requests/records';
import { noteCollections } from '../support/notes/records';
import type { DemoClock } from '../shared/storage/demo-clock';
import { gather } from '../shared/gather';
import { collection } from '../shared/storage/collection';
import type { RateLimitCounter } from '../shared/storage/rate-limit';
import { auditCollections } from './audit/records';
import { exportCollections } from './exports/records';
import { jobCollections } from './jobs/records';
import { outboxCollections } from './mail/records';
import { signUpCollections } from '../cover/sign-ups/records';
import { proposalCollections } from '../producers/proposals/records';
import { leadCollections } from '../producers/leads/records';

/** These belong to no topic. Several topics keep one document each in `config`. */
const commonCollections = {
  config: collection<PriceConfig | HolidayConfig | WorkConfig>('config'),
  rateLimits: collection<RateLimitCounter>('rateLimits'),
  demo: collection<DemoClock>('demo'),
};

export const collections = gather([
  authCollections,
  memberCollections,
  carerCollections,
  staffCollections,
  workCollections,
  bankStatementCollections,
  cardCollections,
  heldPaymentCollections,
  ledgerCollections,
  journalCollections,
  accountingCollections,
  orderCollections,
  transferCollections,
  certificateCollections,
  declarationCollections,
  healthCollections,
  claimCollections,
  payoutCollections,
  underwritingCollections,
  movementCollections,
  insurerCertificateCollections,
  settlementCollections,
  producerCollections,
  signUpCollections,
  proposalCollections,
  leadCollections,
  producerPayCollections,
  erasureCollections,
  requestCollections,
  noteCollections,
  figureCollections,
  previousApiCollections,
  auditCollections,
  jobCollections,
  exportCollections,
  outboxCollections,
  commonCollections,
]);
