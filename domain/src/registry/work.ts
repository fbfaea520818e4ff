import { accountingWork } from '../billing/accounting/work';
import { cardWork } from '../billing/cards/work';
import { heldPaymentWork } from '../billing/held-payments/work';
import { payoutWork } from '../billing/payouts/work';
import { transferWork } from '../billing/transfers/work';
import { claimWork } from '../cover/claims/work';
import { underwritingWork } from '../cover/underwriting/work';
import { insurerCertificateWork } from '../insurer/insurer-certificates/work';
import { carerWork } from '../people/carers/work';
import { memberWork } from '../people/members/work';
import { producerWork } from '../producers/work';
import { producerPayWork } from '../producers/pay/work';
import { requestWork } from '../rights/requests/work';
import { gather } from '../shared/gather';
import { noteWork } from '../support/notes/work';
import { jobWork } from './jobs/work';
import { outboxWork } from './mail/work';

/** Every kind of work in the staff's queue. A name is part of its items' ids, and has no `_`. */
export const WORK_KINDS = gather([
  transferWork,
  heldPaymentWork,
  cardWork,
  claimWork,
  underwritingWork,
  payoutWork,
  accountingWork,
  insurerCertificateWork,
  memberWork,
  carerWork,
  producerWork,
  producerPayWork,
  requestWork,
  noteWork,
  outboxWork,
  jobWork,
]);

export type WorkKindName = keyof typeof WORK_KINDS;

export const isWorkKind = (name: string): name is WorkKindName => Object.hasOwn(WORK_KINDS, name);
