import {
  operationSchemas,
  type OperationInput,
  type OperationName,
  type OperationResult,
} from '@cobijo/domain/registry/operations';
import { gather } from '@cobijo/domain/shared/gather';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import type { Schema } from 'yup';
import { bankStatementOperations } from '../features/billing/bank-statements/operations';
import { cardOperations } from '../features/billing/cards/operations';
import { correctionOperations } from '../features/billing/corrections/operations';
import { heldPaymentOperations } from '../features/billing/held-payments/operations';
import { orderOperations } from '../features/billing/orders/operations';
import { priceOperations } from '../features/billing/prices/operations';
import { recordedPaymentOperations } from '../features/billing/recorded-payments/operations';
import { memberListOperations } from '../features/billing/member-lists/operations';
import { payoutOperations } from '../features/billing/payouts/operations';
import { transferOperations } from '../features/billing/transfers/operations';
import { figureOperations } from '../features/business/figures/operations';
import { claimOperations } from '../features/cover/claims/operations';
import { declarationOperations } from '../features/cover/declarations/operations';
import { familyOperations } from '../features/cover/family/operations';
import { healthOperations } from '../features/cover/health/operations';
import { holidayOperations } from '../features/cover/holidays/operations';
import { termOperations } from '../features/cover/terms/operations';
import { underwritingOperations } from '../features/cover/underwriting/operations';
import { verificationOperations } from '../features/cover/verification/operations';
import { insurerCertificateOperations } from '../features/insurer/insurer-certificates/operations';
import { settlementOperations } from '../features/insurer/settlement/operations';
import { authOperations } from '../features/people/auth/operations';
import { carerOperations } from '../features/people/carers/operations';
import { memberOperations } from '../features/people/members/operations';
import { staffOperations } from '../features/people/staff/operations';
import { producerOperations } from '../features/producers/operations';
import { producerPayOperations } from '../features/producers/pay/operations';
import { erasureOperations } from '../features/rights/erasure/operations';
import { requestOperations } from '../features/rights/requests/operations';
import { noteOperations } from '../features/support/notes/operations';
import { sendOperations } from '../features/support/sends/operations';
import { actingFor, checkAccess } from '../platform/access';
import { markStaffCaller } from '../platform/auth/mark-as-uploader';
import type { Context } from '../platform/context';
import type { Operation } from '../platform/operation';
import { importOperations } from '../previous-system/import/operations';
import { exportOperations } from './exports/operations';
import { closingOperations } from './closing/operations';
import { jobOperations } from './jobs/operations';
import { outboxOperations } from './mail/operations';
import { payoutOutcomes } from './payout-outcomes';
import { signUpOperations } from '../features/cover/sign-ups/operations';
import { proposalOperations } from '../features/producers/proposals/operations';
import { leadOperations } from '../features/producers/leads/operations';

const ping: Operation<'ping'> = {
  access: 'anyone',
  run: ({ today }) => Promise.resolve({ today }),
};

const operations: { [Name in OperationName]: Operation<Name> } = gather([
  { ping },
  authOperations,
  memberOperations,
  carerOperations,
  staffOperations,
  bankStatementOperations,
  cardOperations,
  heldPaymentOperations,
  orderOperations,
  priceOperations,
  recordedPaymentOperations,
  correctionOperations,
  transferOperations,
  memberListOperations,
  declarationOperations,
  familyOperations,
  healthOperations,
  claimOperations,
  underwritingOperations,
  payoutOperations(payoutOutcomes),
  holidayOperations,
  termOperations,
  verificationOperations,
  insurerCertificateOperations,
  settlementOperations,
  producerOperations,
  signUpOperations,
  proposalOperations,
  leadOperations,
  producerPayOperations,
  erasureOperations,
  requestOperations,
  noteOperations,
  sendOperations,
  figureOperations,
  importOperations,
  jobOperations,
  exportOperations,
  closingOperations,
  outboxOperations,
]);

export const isOperationName = (name: unknown): name is OperationName =>
  typeof name === 'string' && Object.hasOwn(operations, name);

/** Only a customer's operation is ever for someone else. Any other ignores the holder. */
async function contextOf(
  context: Context,
  { access, isPersonal }: Pick<Operation<OperationName>, 'access' | 'isPersonal'>,
  holderId: unknown,
): Promise<Context> {
  if (access !== 'customer') return context;
  const acting = await actingFor(context, holderId);
  if (acting.holderId && isPersonal)
    throw new Refusal('forbidden', 'Esto solo puede hacerlo cada persona desde su propia cuenta.');
  return acting;
}

/** The one way in: check the role and whom the caller acts for, parse the input, run. */
export async function runOperation<Name extends OperationName>(
  context: Context,
  name: Name,
  input: unknown,
  holderId?: unknown,
): Promise<OperationResult<Name>> {
  const operation = operations[name];
  await checkAccess(context, operation.access);
  await markStaffCaller(context);
  const acting = await contextOf(context, operation, holderId);
  const schema = operationSchemas[name](context.today) as Schema as Schema<OperationInput<Name>>;
  return operation.run(acting, parseInput(schema, input));
}
