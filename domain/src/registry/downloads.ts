import { accountingRoutes } from '../billing/accounting/downloads';
import { payoutRoutes } from '../billing/payouts/downloads';
import { priceRoutes } from '../billing/prices/downloads';
import { receiptRoutes } from '../billing/receipts/downloads';
import { transferRoutes } from '../billing/transfers/downloads';
import { certificateRoutes } from '../cover/certificates/downloads';
import { claimRoutes } from '../cover/claims/downloads';
import { declarationRoutes } from '../cover/declarations/downloads';
import { policyRoutes } from '../cover/policies/downloads';
import { underwritingRoutes } from '../cover/underwriting/downloads';
import { enrolmentRoutes } from '../insurer/enrolments/downloads';
import { insurerCertificateRoutes } from '../insurer/insurer-certificates/downloads';
import { monthlyMovementRoutes } from '../insurer/monthly-movements/downloads';
import { settlementRoutes } from '../insurer/settlement/downloads';
import { previousApiRoutes } from '../previous-system/api/downloads';
import { producerRoutes } from '../producers/downloads';
import { producerPayRoutes } from '../producers/pay/downloads';
import { personalDataRoutes } from '../rights/personal-data/downloads';
import { gather } from '../shared/gather';
import { exportRoutes } from './exports/downloads';

/** Every download. Unless its topic says otherwise, it needs the caller's ID token as a bearer token. */
export const fileRoutes = gather([
  payoutRoutes,
  priceRoutes,
  receiptRoutes,
  transferRoutes,
  accountingRoutes,
  certificateRoutes,
  policyRoutes,
  declarationRoutes,
  claimRoutes,
  underwritingRoutes,
  enrolmentRoutes,
  insurerCertificateRoutes,
  monthlyMovementRoutes,
  settlementRoutes,
  producerRoutes,
  producerPayRoutes,
  personalDataRoutes,
  previousApiRoutes,
  exportRoutes,
]);
