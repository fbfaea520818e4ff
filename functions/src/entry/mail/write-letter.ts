import type { Mail } from '@cobijo/domain/registry/mail/records';
import { debitFailed, debitStopped } from '../../features/billing/cards/mail';
import { priceNotice } from '../../features/billing/prices/mail';
import { paymentReceipt, transferApproved } from '../../features/billing/receipts/mail';
import { paymentAnnulled } from '../../features/billing/recorded-payments/mail';
import { transferRejected, transferReported } from '../../features/billing/transfers/mail';
import { certificateReady } from '../../features/cover/certificates/mail';
import { declarationRequested } from '../../features/cover/declarations/mail';
import { familyTemplates } from '../../features/cover/family/mail';
import { reminder } from '../../features/cover/terms/reminder-mail';
import { welcome } from '../../features/cover/terms/welcome-mail';
import { passwordReset, verifyAddress } from '../../features/people/auth/mail';
import { emailChanged } from '../../features/people/members/mail';
import { producerTemplates } from '../../features/producers/mail';
import { REQUEST_TEMPLATES } from '../../features/rights/requests/mail';
import type { Context } from '../../platform/context';
import type { Letter } from '../../platform/mail/letter';
import type { Queued, Template, TemplateName } from '../../platform/mail/template';
import { invitation } from '../../previous-system/import/mail';

const TEMPLATES: { [Name in TemplateName]: Template<Name> } = {
  'verify-address': verifyAddress,
  'password-reset': passwordReset,
  'email-changed': emailChanged,
  'declaration-requested': declarationRequested,
  'payment-annulled': paymentAnnulled,
  welcome,
  invitation,
  'transfer-reported': transferReported,
  'transfer-approved': transferApproved,
  'transfer-rejected': transferRejected,
  'payment-receipt': paymentReceipt,
  'debit-failed': debitFailed,
  'debit-stopped': debitStopped,
  reminder,
  'price-notice': priceNotice,
  'certificate-ready': certificateReady,
  ...producerTemplates,
  ...REQUEST_TEMPLATES,
  ...familyTemplates,
};

const apply = <Name extends TemplateName>(context: Context, name: Name, queued: Queued<Name>) =>
  TEMPLATES[name](context, queued);

export const writeLetter = (
  context: Context,
  { content, to, queuedAt }: Mail,
): Promise<Letter | null> => apply(context, content.template, { ...content, to, queuedAt });
