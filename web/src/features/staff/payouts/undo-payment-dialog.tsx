import { payoutTitle, UNDO_CAUSE_NAMES } from '@cobijo/domain/billing/payouts/labels';
import { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import { UNDO_CAUSES, type Payout, type UndoCause } from '@cobijo/domain/billing/payouts/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { whoIsTold } from './who-is-told';

const CAUSES = UNDO_CAUSES.map((value) => ({ value, label: UNDO_CAUSE_NAMES[value] }));

export const UndoPaymentDialog = ({ payout, onClose }: { payout: Payout; onClose: () => void }) => (
  <FormDialog
    title={`Deshacer el pago de ${formatMoney(payout.amount)}`}
    initialValues={{ payoutId: payout.id, revision: payout.revision, cause: '' as UndoCause }}
    schema={payoutSchemas.undoPayoutPayment()}
    submitLabel="Deshacer el pago"
    isDestructive
    onSubmit={(values) => callOperation('undoPayoutPayment', values)}
    successMessage="El pago volvió a Por pagar"
    onClose={onClose}
  >
    <p>
      {payoutTitle(payout)}, de {payout.name}. Vuelve a quedar por pagar.{whoIsTold(payout)} Si el
      dinero le llegó, no lo transfiera de nuevo.
    </p>
    <RadioCardsField name="cause" label="Qué pasó" options={CAUSES} />
  </FormDialog>
);
