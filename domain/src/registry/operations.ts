import { object, type InferType } from 'yup';
import type { Layout } from '../billing/bank-statements/layout';
import {
  approveStatementRowsSchema,
  findStatementPayersSchema,
  matchStatementSchema,
  saveStatementLayoutSchema,
  settleStatementRowSchema,
  statementRowSchema,
} from '../billing/bank-statements/operations';
import type { Match, Prospect } from '../billing/bank-statements/types';
import {
  startCheckoutSchema,
  startDebitSchema,
  syncPaymentsSchema,
} from '../billing/cards/operations';
import { settleHeldPaymentSchema } from '../billing/held-payments/operations';
import type { HeldPayment } from '../billing/held-payments/records';
import type { HoldReason } from '../billing/ledger/hold-reasons';
import { choiceSchema } from '../billing/orders/operations';
import type { Order } from '../billing/orders/records';
import { setPricesSchema, withdrawPricesSchema } from '../billing/prices/operations';
import { annulPaymentSchema, recordPaymentSchema } from '../billing/recorded-payments/operations';
import { reviewTransferSchema, reportTransferSchema } from '../billing/transfers/operations';
import { submitDeclarationSchema } from '../cover/declarations/operations';
import { familySchemas, type FamilyResults } from '../cover/family/operations';
import { addDecreedDaySchema, removeDecreedDaySchema } from '../cover/holidays/operations';
import { endTermSchema } from '../cover/terms/operations';
import { verifyCoverSchema } from '../cover/verification/operations';
import type { Verification } from '../cover/verification/verification';
import {
  assignCertificateSchema,
  removeCertificateSchema,
  uploadCertificateSchema,
} from '../insurer/insurer-certificates/operations';
import type { UploadOutcome } from '../insurer/insurer-certificates/records';
import { emailSchema, registerSchema } from '../people/auth/operations';
import {
  aboutMemberSchema,
  changeEmailSchema,
  correctProfileSchema,
} from '../people/members/operations';
import { profileSchema } from '../people/members/profile-schema';
import { grantAdminSchema } from '../people/staff/operations';
import { importSchemas, type ImportOutcome } from '../previous-system/import/operations';
import {
  changeProducerSchema,
  producerSchemas,
  type ProducerResults,
} from '../producers/operations';
import { requestSchemas, type RequestResults } from '../rights/requests/operations';
import type { Day } from '../shared/calendar/days';
import type { Reading } from '../shared/reading';
import { runJobSchema } from './jobs/operations';
import type { JobRun } from './jobs/records';
import { resendMailSchema } from './mail/operations';
import type { Mail } from './mail/records';

const nothing = () => object({});

/** Every operation and its input. Browsers import only the types of this file. */
export const operationSchemas = {
  ping: nothing,
  listProducers: nothing,
  ...producerSchemas,
  register: registerSchema,
  explainLoginFailure: emailSchema,
  saveProfile: profileSchema,
  choosePlan: choiceSchema,
  submitDeclaration: submitDeclarationSchema,
  ...familySchemas,
  placeOrder: choiceSchema,
  reportTransfer: reportTransferSchema,
  reviewTransfer: reviewTransferSchema,
  listStatementLayouts: nothing,
  saveStatementLayout: saveStatementLayoutSchema,
  matchStatement: matchStatementSchema,
  approveStatementRows: approveStatementRowsSchema,
  findStatementPayers: findStatementPayersSchema,
  settleStatementRow: settleStatementRowSchema,
  setStatementRowAside: statementRowSchema,
  freeStatementRow: statementRowSchema,
  endTerm: endTermSchema,
  ...requestSchemas,
  correctProfile: correctProfileSchema,
  changeEmail: changeEmailSchema,
  changeProducer: changeProducerSchema,
  requestDeclaration: aboutMemberSchema,
  recordPayment: recordPaymentSchema,
  annulPayment: annulPaymentSchema,
  grantAdmin: grantAdminSchema,
  ...importSchemas,
  startCheckout: startCheckoutSchema,
  syncPayments: syncPaymentsSchema,
  startDebit: startDebitSchema,
  stopDebit: nothing,
  settleHeldPayment: settleHeldPaymentSchema,
  requestPasswordReset: emailSchema,
  resendVerification: nothing,
  resendMail: resendMailSchema,
  verifyCover: verifyCoverSchema,
  uploadCertificate: uploadCertificateSchema,
  assignCertificate: assignCertificateSchema,
  removeCertificate: removeCertificateSchema,
  runJobNow: runJobSchema,
  setPrices: setPricesSchema,
  withdrawPrices: withdrawPricesSchema,
  addDecreedDay: addDecreedDaySchema,
  removeDecreedDay: removeDecreedDaySchema,
};

interface OperationResults extends FamilyResults, ProducerResults, RequestResults {
  ping: { today: Day };
  listProducers: { dni: string; name: string }[];
  register: { uid: string };
  /** `unknown` when the neutral message is switched on. */
  explainLoginFailure: { cause: 'email' | 'password' | 'unknown' };
  saveProfile: null;
  choosePlan: null;
  submitDeclaration: { declarationId: string };
  placeOrder: Order;
  reportTransfer: { transferId: string };
  /** `holdReason` is set when the money was approved as received but could not be credited. */
  reviewTransfer: { holdReason: HoldReason | null };
  listStatementLayouts: Layout[];
  saveStatementLayout: null;
  /** One for each credit, in order. */
  matchStatement: Match[];
  /** For each row, how it now stands or why it failed. */
  approveStatementRows: Reading<Match, string>[];
  findStatementPayers: Prospect[];
  settleStatementRow: Match;
  setStatementRowAside: Match;
  freeStatementRow: null;
  endTerm: { endsOn: Day };
  correctProfile: null;
  changeEmail: null;
  changeProducer: null;
  requestDeclaration: null;
  recordPayment: { paymentId: string };
  annulPayment: null;
  grantAdmin: { uid: string; passwordLink: string | null };
  /** A preview gives the same answer, and writes nothing. */
  importMember: ImportOutcome;
  /** `url` is the provider's page, to open in the same tab. */
  startCheckout: { url: string };
  /** The order that was looked at: the one named, the payment's, or else the open one. */
  syncPayments: { orderId: string | null };
  startDebit: { url: string };
  /** Unconfirmed when the provider did not answer; a job then keeps asking. */
  stopDebit: { isConfirmed: boolean };
  /** Still `open` while the provider is processing a refund. */
  settleHeldPayment: { status: HeldPayment['status'] };
  /** The same answer whether or not the address has an account. */
  requestPasswordReset: null;
  resendVerification: null;
  /** How the message stands after the attempt. */
  resendMail: { status: Mail['status'] };
  /** Null for a code that is nobody's. */
  verifyCover: Verification | null;
  uploadCertificate: UploadOutcome;
  assignCertificate: null;
  removeCertificate: null;
  runJobNow: JobRun;
  setPrices: null;
  withdrawPrices: null;
  addDecreedDay: null;
  removeDecreedDay: null;
}

export type OperationName = keyof typeof operationSchemas;
export type OperationInput<Name extends OperationName> = InferType<
  ReturnType<(typeof operationSchemas)[Name]>
>;
export type OperationResult<Name extends OperationName> = OperationResults[Name];
