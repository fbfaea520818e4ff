import type { InferType } from 'yup';
import {
  bankStatementSchemas,
  type BankStatementResults,
} from '../billing/bank-statements/operations';
import { cardSchemas, type CardResults } from '../billing/cards/operations';
import { correctionSchemas, type CorrectionResults } from '../billing/corrections/operations';
import { heldPaymentSchemas, type HeldPaymentResults } from '../billing/held-payments/operations';
import { orderSchemas, type OrderResults } from '../billing/orders/operations';
import { priceSchemas, type PriceResults } from '../billing/prices/operations';
import {
  recordedPaymentSchemas,
  type RecordedPaymentResults,
} from '../billing/recorded-payments/operations';
import { memberListSchemas, type MemberListResults } from '../billing/member-lists/operations';
import { journalSchemas, type JournalResults } from '../billing/journal/operations';
import { payoutSchemas, type PayoutResults } from '../billing/payouts/operations';
import { transferSchemas, type TransferResults } from '../billing/transfers/operations';
import { figureSchemas, type FigureResults } from '../business/figures/operations';
import { claimSchemas, type ClaimResults } from '../cover/claims/operations';
import { declarationSchemas, type DeclarationResults } from '../cover/declarations/operations';
import { familySchemas, type FamilyResults } from '../cover/family/operations';
import { healthSchemas, type HealthResults } from '../cover/health/operations';
import { holidaySchemas, type HolidayResults } from '../cover/holidays/operations';
import { termSchemas, type TermResults } from '../cover/terms/operations';
import { underwritingSchemas, type UnderwritingResults } from '../cover/underwriting/operations';
import { verificationSchemas, type VerificationResults } from '../cover/verification/operations';
import {
  insurerCertificateSchemas,
  type InsurerCertificateResults,
} from '../insurer/insurer-certificates/operations';
import { settlementSchemas, type SettlementResults } from '../insurer/settlement/operations';
import { authSchemas, type AuthResults } from '../people/auth/operations';
import { carerSchemas, type CarerResults } from '../people/carers/operations';
import { memberSchemas, type MemberResults } from '../people/members/operations';
import { staffSchemas, type StaffResults } from '../people/staff/operations';
import { importSchemas, type ImportResults } from '../previous-system/import/operations';
import { producerSchemas, type ProducerResults } from '../producers/operations';
import { producerPaySchemas, type ProducerPayResults } from '../producers/pay/operations';
import { erasureSchemas, type ErasureResults } from '../rights/erasure/operations';
import { requestSchemas, type RequestResults } from '../rights/requests/operations';
import { noteSchemas, type NoteResults } from '../support/notes/operations';
import { sendSchemas, type SendResults } from '../support/sends/operations';
import type { Day } from '../shared/calendar/days';
import { gather } from '../shared/gather';
import { noInput } from '../shared/schema/fields';
import { jobSchemas, type JobResults } from './jobs/operations';
import { exportSchemas, type ExportResults } from './exports/operations';
import { outboxSchemas, type OutboxResults } from './mail/operations';
import { signUpSchemas, type SignUpResults } from '../cover/sign-ups/operations';
import { proposalSchemas, type ProposalResults } from '../producers/proposals/operations';
import { leadSchemas, type LeadResults } from '../producers/leads/operations';

/** Every operation and its input. Browsers import only the types of this file. */
export const operationSchemas = gather([
  { ping: noInput },
  authSchemas,
  memberSchemas,
  carerSchemas,
  staffSchemas,
  bankStatementSchemas,
  cardSchemas,
  heldPaymentSchemas,
  orderSchemas,
  priceSchemas,
  recordedPaymentSchemas,
  correctionSchemas,
  transferSchemas,
  memberListSchemas,
  declarationSchemas,
  familySchemas,
  healthSchemas,
  claimSchemas,
  underwritingSchemas,
  payoutSchemas,
  journalSchemas,
  holidaySchemas,
  termSchemas,
  verificationSchemas,
  insurerCertificateSchemas,
  settlementSchemas,
  producerSchemas,
  signUpSchemas,
  proposalSchemas,
  leadSchemas,
  producerPaySchemas,
  erasureSchemas,
  requestSchemas,
  noteSchemas,
  sendSchemas,
  figureSchemas,
  importSchemas,
  jobSchemas,
  exportSchemas,
  outboxSchemas,
]);

interface OperationResults
  extends
    AuthResults,
    MemberResults,
    CarerResults,
    StaffResults,
    BankStatementResults,
    CardResults,
    HeldPaymentResults,
    OrderResults,
    PriceResults,
    RecordedPaymentResults,
    CorrectionResults,
    TransferResults,
    MemberListResults,
    DeclarationResults,
    FamilyResults,
    HealthResults,
    ClaimResults,
    UnderwritingResults,
    PayoutResults,
    JournalResults,
    HolidayResults,
    TermResults,
    VerificationResults,
    InsurerCertificateResults,
    SettlementResults,
    ProducerResults,
    SignUpResults,
    ProposalResults,
    LeadResults,
    ProducerPayResults,
    ErasureResults,
    RequestResults,
    NoteResults,
    SendResults,
    FigureResults,
    ImportResults,
    JobResults,
    ExportResults,
    OutboxResults {
  ping: { today: Day };
}

export type OperationName = keyof typeof operationSchemas;
export type OperationInput<Name extends OperationName> = InferType<
  ReturnType<(typeof operationSchemas)[Name]>
>;
export type OperationResult<Name extends OperationName> = OperationResults[Name];
