import { cardMailNames } from '../../billing/cards/mail';
import { heldPaymentMailNames } from '../../billing/held-payments/mail';
import { correctionMailNames } from '../../billing/corrections/mail';
import { payoutMailNames } from '../../billing/payouts/mail';
import { priceMailNames } from '../../billing/prices/mail';
import { receiptMailNames } from '../../billing/receipts/mail';
import { recordedPaymentMailNames } from '../../billing/recorded-payments/mail';
import { transferMailNames } from '../../billing/transfers/mail';
import { certificateMailNames } from '../../cover/certificates/mail';
import { claimMailNames } from '../../cover/claims/mail';
import { declarationMailNames } from '../../cover/declarations/mail';
import { familyMailNames } from '../../cover/family/mail';
import { termMailNames } from '../../cover/terms/mail';
import { underwritingMailNames } from '../../cover/underwriting/mail';
import { authMailNames } from '../../people/auth/mail';
import { carerMailNames } from '../../people/carers/mail';
import { memberMailNames } from '../../people/members/mail';
import { staffMailNames } from '../../people/staff/mail';
import { workMailNames } from '../../people/work/mail';
import { importMailNames } from '../../previous-system/import/mail';
import { producerMailNames } from '../../producers/mail';
import { producerPayMailNames } from '../../producers/pay/mail';
import { requestMailNames } from '../../rights/requests/mail';
import { sendMailNames } from '../../support/sends/mail';
import { gather } from '../../shared/gather';
import type { MailContent } from './contents';
import { signUpMailNames } from '../../cover/sign-ups/mail';
import { proposalMailNames } from '../../producers/proposals/mail';

/** What admins call each e-mail. */
export const TEMPLATE_NAMES: Record<MailContent['template'], string> = gather([
  authMailNames,
  memberMailNames,
  carerMailNames,
  workMailNames,
  staffMailNames,
  cardMailNames,
  heldPaymentMailNames,
  payoutMailNames,
  priceMailNames,
  receiptMailNames,
  recordedPaymentMailNames,
  correctionMailNames,
  transferMailNames,
  certificateMailNames,
  declarationMailNames,
  familyMailNames,
  claimMailNames,
  underwritingMailNames,
  termMailNames,
  producerMailNames,
  signUpMailNames,
  proposalMailNames,
  producerPayMailNames,
  requestMailNames,
  sendMailNames,
  importMailNames,
]);
