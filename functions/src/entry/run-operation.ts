import {
  operationSchemas,
  type OperationInput,
  type OperationName,
  type OperationResult,
} from '@cobijo/domain/registry/operations';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import type { Schema } from 'yup';
import { approveStatementRows } from '../features/billing/bank-statements/approve-statement-rows';
import { findStatementPayers } from '../features/billing/bank-statements/find-statement-payers';
import { matchStatement } from '../features/billing/bank-statements/match-statement';
import {
  freeStatementRow,
  setStatementRowAside,
  settleStatementRow,
} from '../features/billing/bank-statements/settle-statement-row';
import {
  listStatementLayouts,
  saveStatementLayout,
} from '../features/billing/bank-statements/statement-layouts';
import { startCheckout } from '../features/billing/cards/start-checkout';
import { startDebit } from '../features/billing/cards/start-debit';
import { stopDebit } from '../features/billing/cards/stop-debit';
import { syncPayments } from '../features/billing/cards/sync-payments';
import { settleHeldPayment } from '../features/billing/held-payments/settle-held-payment';
import { choosePlan } from '../features/billing/orders/choose-plan';
import { placeOrder } from '../features/billing/orders/place-order';
import { setPrices, withdrawPrices } from '../features/billing/prices/set-prices';
import { annulPayment } from '../features/billing/recorded-payments/annul-payment';
import { recordPayment } from '../features/billing/recorded-payments/record-payment';
import { reportTransfer } from '../features/billing/transfers/report-transfer';
import { reviewTransfer } from '../features/billing/transfers/review-transfer';
import { requestDeclaration } from '../features/cover/declarations/request-declaration';
import { submitDeclaration } from '../features/cover/declarations/submit-declaration';
import { familyOperations } from '../features/cover/family/operations';
import { addDecreedDay, removeDecreedDay } from '../features/cover/holidays/change-decreed-days';
import { endTerm } from '../features/cover/terms/end-term';
import { verifyCover } from '../features/cover/verification/verify-cover';
import {
  assignCertificate,
  removeCertificate,
} from '../features/insurer/insurer-certificates/move-certificate';
import { uploadCertificate } from '../features/insurer/insurer-certificates/upload-certificate';
import { explainLoginFailure } from '../features/people/auth/explain-login-failure';
import { register } from '../features/people/auth/register';
import { requestPasswordReset } from '../features/people/auth/request-password-reset';
import { resendVerification } from '../features/people/auth/resend-verification';
import { changeEmail } from '../features/people/members/change-email';
import { correctProfile } from '../features/people/members/correct-profile';
import { saveProfile } from '../features/people/members/save-profile';
import { grantAdmin } from '../features/people/staff/grant-admin';
import { changeProducer } from '../features/producers/change-producer';
import { listProducers } from '../features/producers/list-producers';
import { producerOperations } from '../features/producers/operations';
import { requestOperations } from '../features/rights/requests/operations';
import { checkAccess } from '../platform/access';
import type { Context } from '../platform/context';
import type { Operation } from '../platform/operation';
import { importMember } from '../previous-system/import/import-member';
import { runJobNow } from './jobs/run-job-now';
import { resendMail } from './mail/resend-mail';

const operations: { [Name in OperationName]: Operation<Name> } = {
  ping: { access: 'anyone', run: ({ today }) => Promise.resolve({ today }) },
  listProducers,
  ...producerOperations,
  register,
  explainLoginFailure,
  saveProfile,
  choosePlan,
  submitDeclaration,
  ...familyOperations,
  placeOrder,
  reportTransfer,
  reviewTransfer,
  listStatementLayouts,
  saveStatementLayout,
  matchStatement,
  approveStatementRows,
  findStatementPayers,
  settleStatementRow,
  setStatementRowAside,
  freeStatementRow,
  endTerm,
  ...requestOperations,
  correctProfile,
  changeEmail,
  changeProducer,
  requestDeclaration,
  recordPayment,
  annulPayment,
  grantAdmin,
  importMember,
  startCheckout,
  syncPayments,
  startDebit,
  stopDebit,
  settleHeldPayment,
  requestPasswordReset,
  resendVerification,
  resendMail,
  verifyCover,
  uploadCertificate,
  assignCertificate,
  removeCertificate,
  runJobNow,
  setPrices,
  withdrawPrices,
  addDecreedDay,
  removeDecreedDay,
};

export const isOperationName = (name: unknown): name is OperationName =>
  typeof name === 'string' && Object.hasOwn(operations, name);

/** The one way in: check the role, parse the input, run. */
export async function runOperation<Name extends OperationName>(
  context: Context,
  name: Name,
  input: unknown,
): Promise<OperationResult<Name>> {
  const operation = operations[name];
  await checkAccess(context, operation.access);
  const schema = operationSchemas[name](context.today) as Schema as Schema<OperationInput<Name>>;
  return operation.run(context, parseInput(schema, input));
}
