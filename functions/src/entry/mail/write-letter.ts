import { collections } from '@cobijo/domain/registry/collections';
import { noticedHolderOf, type MailContent } from '@cobijo/domain/registry/mail/contents';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { gather } from '@cobijo/domain/shared/gather';
import { cardTemplates } from '../../features/billing/cards/mail';
import { heldPaymentTemplates } from '../../features/billing/held-payments/mail';
import { correctionTemplates } from '../../features/billing/corrections/mail';
import { payoutTemplates } from '../../features/billing/payouts/mail';
import { priceTemplates } from '../../features/billing/prices/mail';
import { receiptTemplates } from '../../features/billing/receipts/mail';
import { recordedPaymentTemplates } from '../../features/billing/recorded-payments/mail';
import { transferTemplates } from '../../features/billing/transfers/mail';
import { certificateTemplates } from '../../features/cover/certificates/mail';
import { claimTemplates } from '../../features/cover/claims/mail';
import { declarationTemplates } from '../../features/cover/declarations/mail';
import { familyTemplates } from '../../features/cover/family/mail';
import { termTemplates } from '../../features/cover/terms/mail';
import { underwritingTemplates } from '../../features/cover/underwriting/mail';
import { authTemplates } from '../../features/people/auth/mail';
import { carerTemplates } from '../../features/people/carers/mail';
import { memberTemplates } from '../../features/people/members/mail';
import { staffTemplates } from '../../features/people/staff/mail';
import { workTemplates } from '../../features/people/work/mail';
import { producerTemplates } from '../../features/producers/mail';
import { producerPayTemplates } from '../../features/producers/pay/mail';
import { requestTemplates } from '../../features/rights/requests/mail';
import { sendTemplates } from '../../features/support/sends/mail';
import type { Context } from '../../platform/context';
import type { Letter } from '../../platform/mail/letter';
import { rewordNotice } from '../../platform/mail/reword-notice';
import type { Templates, Queued, TemplateName } from '../../platform/mail/template';
import { read } from '../../platform/store';
import { importTemplates } from '../../previous-system/import/mail';
import { signUpTemplates } from '../../features/cover/sign-ups/mail';
import { proposalTemplates } from '../../features/producers/proposals/mail';

const TEMPLATES: Templates<MailContent> = gather([
  authTemplates,
  memberTemplates,
  carerTemplates,
  workTemplates,
  staffTemplates,
  cardTemplates,
  heldPaymentTemplates,
  payoutTemplates,
  priceTemplates,
  receiptTemplates,
  recordedPaymentTemplates,
  correctionTemplates,
  transferTemplates,
  certificateTemplates,
  declarationTemplates,
  familyTemplates,
  claimTemplates,
  underwritingTemplates,
  termTemplates,
  producerTemplates,
  signUpTemplates,
  proposalTemplates,
  producerPayTemplates,
  requestTemplates,
  sendTemplates,
  importTemplates,
]);

const apply = <Name extends TemplateName>(context: Context, name: Name, queued: Queued<Name>) =>
  TEMPLATES[name](context, queued);

/** Null when it is no longer true, or its reader may no longer be told. */
export async function writeLetter(context: Context, mail: Mail): Promise<Letter | null> {
  const { content, to, queuedAt, carerId, isCopy } = mail;
  const holderId = noticedHolderOf(content);
  const holder = holderId ? await read(context, collections.members.doc(holderId)) : null;
  if (!to || (carerId && holder?.carer?.id !== carerId)) return null;
  const queued = { ...content, to, queuedAt, isCopy, knownMember: holder };
  const letter = await apply(context, content.template, queued);
  return letter && holder ? rewordNotice(context, letter, holder, mail) : letter;
}
