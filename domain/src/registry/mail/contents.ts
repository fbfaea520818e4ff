import type { CardMail } from '../../billing/cards/mail';
import type { HeldPaymentMail } from '../../billing/held-payments/mail';
import type { CorrectionMail } from '../../billing/corrections/mail';
import type { PayoutMail } from '../../billing/payouts/mail';
import type { PriceMail } from '../../billing/prices/mail';
import type { ReceiptMail } from '../../billing/receipts/mail';
import type { RecordedPaymentMail } from '../../billing/recorded-payments/mail';
import type { TransferMail } from '../../billing/transfers/mail';
import type { CertificateMail } from '../../cover/certificates/mail';
import type { ClaimMail } from '../../cover/claims/mail';
import type { DeclarationMail } from '../../cover/declarations/mail';
import type { FamilyMail } from '../../cover/family/mail';
import type { TermMail } from '../../cover/terms/mail';
import type { UnderwritingMail } from '../../cover/underwriting/mail';
import type { AuthMail } from '../../people/auth/mail';
import type { CarerMail } from '../../people/carers/mail';
import type { MemberMail } from '../../people/members/mail';
import type { StaffMail } from '../../people/staff/mail';
import type { WorkMail } from '../../people/work/mail';
import type { ImportMail } from '../../previous-system/import/mail';
import type { ProducerMail } from '../../producers/mail';
import type { ProducerPayMail } from '../../producers/pay/mail';
import type { RequestMail } from '../../rights/requests/mail';
import type { SendMail } from '../../support/sends/mail';
import type { SignUpMail } from '../../cover/sign-ups/mail';
import type { ProposalMail } from '../../producers/proposals/mail';

/** What an e-mail is about. Its text is written when it is sent, from the records named here. */
export type MailContent =
  | AuthMail
  | MemberMail
  | CarerMail
  | WorkMail
  | StaffMail
  | CardMail
  | HeldPaymentMail
  | PayoutMail
  | PriceMail
  | ReceiptMail
  | RecordedPaymentMail
  | CorrectionMail
  | TransferMail
  | CertificateMail
  | DeclarationMail
  | FamilyMail
  | ClaimMail
  | UnderwritingMail
  | TermMail
  | ProducerMail
  | SignUpMail
  | ProposalMail
  | ProducerPayMail
  | RequestMail
  | SendMail
  | ImportMail;

/** Whose account a message is about, if it is about one. */
export function accountOf(content: MailContent): string | null {
  if ('memberId' in content) return content.memberId;
  if ('producerId' in content) return content.producerId;
  return 'uid' in content ? content.uid : null;
}

/** These speak of a login or of who may open the account, and are for one address alone. */
const FOR_ONE_ADDRESS: MailContent['template'][] = [
  'verify-address',
  'email-change-link',
  'email-changed',
  'password-changed',
  'invitation',
  'care-invitation',
  'care-news',
];

/** The holder whose policy a message is about, if it is of a kind that their carer gets too. */
export function noticedHolderOf(content: MailContent): string | null {
  if (!('memberId' in content) || FOR_ONE_ADDRESS.includes(content.template)) return null;
  const isForOthers = 'reader' in content && ['company', 'producer'].includes(content.reader);
  return isForOthers ? null : content.memberId;
}
