// Only staff's screens may import this: it carries the wording of every event.
import { accountingEvents } from '../../billing/accounting/audit';
import { statementEvents } from '../../billing/bank-statements/audit';
import { cardEvents } from '../../billing/cards/audit';
import { correctionEvents } from '../../billing/corrections/audit';
import { heldPaymentEvents } from '../../billing/held-payments/audit';
import { ledgerEvents } from '../../billing/ledger/audit';
import { orderEvents } from '../../billing/orders/audit';
import { priceEvents } from '../../billing/prices/audit';
import { recordedPaymentEvents } from '../../billing/recorded-payments/audit';
import { memberListEvents } from '../../billing/member-lists/audit';
import { journalEvents } from '../../billing/journal/audit';
import { payoutEvents } from '../../billing/payouts/audit';
import { transferEvents } from '../../billing/transfers/audit';
import { claimEvents } from '../../cover/claims/audit';
import { declarationEvents } from '../../cover/declarations/audit';
import { familyEvents } from '../../cover/family/audit';
import { healthEvents } from '../../cover/health/audit';
import { holidayEvents } from '../../cover/holidays/audit';
import { policyEvents } from '../../cover/policies/audit';
import { termEvents } from '../../cover/terms/audit';
import { underwritingEvents } from '../../cover/underwriting/audit';
import { enrolmentEvents } from '../../insurer/enrolments/audit';
import { insurerCertificateEvents } from '../../insurer/insurer-certificates/audit';
import { monthlyMovementEvents } from '../../insurer/monthly-movements/audit';
import { settlementEvents } from '../../insurer/settlement/audit';
import { authEvents } from '../../people/auth/audit';
import { carerEvents } from '../../people/carers/audit';
import { memberEvents } from '../../people/members/audit';
import { staffEvents } from '../../people/staff/audit';
import { importEvents } from '../../previous-system/import/audit';
import { producerEvents } from '../../producers/audit';
import { producerPayEvents } from '../../producers/pay/audit';
import { personalDataEvents } from '../../rights/erasure/audit';
import { requestEvents } from '../../rights/requests/audit';
import { noteEvents } from '../../support/notes/audit';
import { sendEvents } from '../../support/sends/audit';
import type { PayloadOf } from '../../shared/audit/event';
import { gather } from '../../shared/gather';
import { exportEvents } from '../exports/audit';
import { jobEvents } from '../jobs/audit';
import { mailEvents } from '../mail/audit';
import { signUpEvents } from '../../cover/sign-ups/audit';
import { proposalEvents } from '../../producers/proposals/audit';

export const AUDIT_EVENTS = gather([
  authEvents,
  memberEvents,
  carerEvents,
  staffEvents,
  statementEvents,
  cardEvents,
  heldPaymentEvents,
  ledgerEvents,
  orderEvents,
  priceEvents,
  recordedPaymentEvents,
  correctionEvents,
  transferEvents,
  memberListEvents,
  declarationEvents,
  familyEvents,
  healthEvents,
  claimEvents,
  underwritingEvents,
  policyEvents,
  payoutEvents,
  journalEvents,
  accountingEvents,
  holidayEvents,
  termEvents,
  enrolmentEvents,
  insurerCertificateEvents,
  monthlyMovementEvents,
  settlementEvents,
  producerEvents,
  signUpEvents,
  proposalEvents,
  producerPayEvents,
  personalDataEvents,
  requestEvents,
  noteEvents,
  sendEvents,
  importEvents,
  jobEvents,
  exportEvents,
  mailEvents,
]);

export type AuditAction = keyof typeof AUDIT_EVENTS;
type AuditPayload<Action extends AuditAction> = PayloadOf<(typeof AUDIT_EVENTS)[Action]>;

/** An event's details as an argument, which may be left out when the event requires none. */
export type AuditPayloadArgument<Action extends AuditAction> =
  Record<string, never> extends AuditPayload<Action>
    ? [details?: AuditPayload<Action>]
    : [details: AuditPayload<Action>];
