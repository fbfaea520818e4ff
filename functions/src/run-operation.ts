import {
  operationSchemas,
  type OperationInput,
  type OperationName,
  type OperationResult,
} from '@cobijo/domain/operations/contract';
import { parseInput } from '@cobijo/domain/operations/parse';
import type { Schema } from 'yup';
import { explainLoginFailure } from './accounts/explain-login-failure';
import { grantAdmin } from './accounts/grant-admin';
import { register } from './accounts/register';
import { requestPasswordReset } from './accounts/request-password-reset';
import { resendVerification } from './accounts/resend-verification';
import { saveProfile } from './accounts/save-profile';
import { addDecreedDay, removeDecreedDay } from './calendar/decreed-days';
import { verifyCover } from './certificates/verify-cover';
import { startDebit } from './debits/start-debit';
import { stopDebit } from './debits/stop-debit';
import { submitDeclaration } from './declarations/submit-declaration';
import { familyOperations } from './family/operations';
import { settleHeldPayment } from './held/settle-held-payment';
import { importMember } from './import/import-member';
import { assignCertificate, removeCertificate } from './insurer-certificates/move-certificate';
import { uploadCertificate } from './insurer-certificates/upload-certificate';
import { runJobNow } from './jobs/run-job-now';
import { resendMail } from './mail/resend-mail';
import { annulPayment } from './members/annul-payment';
import { changeEmail } from './members/change-email';
import { changeProducer } from './members/change-producer';
import { correctProfile } from './members/correct-profile';
import { endTerm } from './members/end-term';
import { recordPayment } from './members/record-payment';
import { requestDeclaration } from './members/request-declaration';
import { startCheckout } from './mercadopago/start-checkout';
import { syncPayments } from './mercadopago/sync-payments';
import { choosePlan } from './orders/choose-plan';
import { placeOrder } from './orders/place-order';
import { checkAccess } from './platform/access';
import type { Context } from './platform/context';
import type { Operation } from './platform/operation';
import { setPrices, withdrawPrices } from './prices/set-prices';
import { listProducers } from './producers/list-producers';
import { producerOperations } from './producers/operations';
import { requestOperations } from './requests/operations';
import { approveStatementRows } from './statements/approve-statement-rows';
import { findStatementPayers } from './statements/find-statement-payers';
import { matchStatement } from './statements/match-statement';
import {
  freeStatementRow,
  setStatementRowAside,
  settleStatementRow,
} from './statements/settle-statement-row';
import { listStatementLayouts, saveStatementLayout } from './statements/statement-layouts';
import { reportTransfer } from './transfers/report-transfer';
import { reviewTransfer } from './transfers/review-transfer';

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
