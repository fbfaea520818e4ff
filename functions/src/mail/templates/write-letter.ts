import type { Mail } from '@cobijo/domain/records/system';
import type { Context } from '../../platform/context';
import type { Letter } from '../letter';
import { passwordReset, verifyAddress } from './account';
import { declarationRequested, emailChanged, paymentAnnulled } from './admin-changes';
import { certificateReady } from './certificate';
import { debitFailed, debitStopped } from './debit';
import { familyTemplates } from './family';
import { paymentReceipt, transferApproved } from './receipts';
import { invitation } from './invitation';
import { priceNotice } from './price-notice';
import { producerTemplates } from './producers';
import { reminder } from './reminders';
import { REQUEST_TEMPLATES } from './requests';
import type { Queued, Template, TemplateName } from './template';
import { transferRejected, transferReported } from './transfers';
import { welcome } from './welcome';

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
