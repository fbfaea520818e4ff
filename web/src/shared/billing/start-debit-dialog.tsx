import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { PLANS, type PlanId } from '@cobijo/domain/catalogue/plans';
import type { DebitOffer } from '@cobijo/domain/billing/cards/debit';
import { freeTrialWarning } from '@cobijo/domain/billing/cards/debit-wording';
import { formatMoney } from '@cobijo/domain/shared/money';
import { startDebitSchema } from '@cobijo/domain/billing/cards/operations';
import { ArrowRight } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { leaveSiteFor } from '@/lib/leave-site-for';
import { useCarer, useMember, useOwnMember } from '@/lib/session/session';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReviewAheadNotice } from './review-ahead-notice';

interface StartDebitDialogProps {
  planId: PlanId;
  offer: DebitOffer;
  onClose: () => void;
}

export function StartDebitDialog({ planId, offer, onClose }: StartDebitDialogProps) {
  const { debit } = useMember();
  const { email } = useOwnMember();
  // An earlier debit of a holder with a carer may have been someone else's.
  const earlier = useCarer() && debit?.status !== 'pending' ? null : debit;
  const trial = offer.startsOn && freeTrialWarning(offer.startsOn);
  return (
    <Dialog title="Activar el débito automático" onClose={onClose}>
      <DescriptionList
        items={[
          { term: 'Plan', value: PLANS[planId].title },
          { term: 'Importe mensual', value: formatMoney(offer.amount) },
          { term: 'Primer débito', value: offer.startsOn ? formatDay(offer.startsOn) : 'Hoy' },
        ]}
      />
      <Form
        initialValues={{ planId, payerEmail: earlier?.payerEmail ?? email }}
        schema={startDebitSchema()}
        onSubmit={async (values) => leaveSiteFor((await callOperation('startDebit', values)).url)}
      >
        {({ isSubmitting }) => (
          <>
            <TextField
              name="payerEmail"
              type="email"
              autoComplete="email"
              label="Correo de su cuenta de Mercado Pago"
              hint="Tiene que ser el mismo con el que ingresa a Mercado Pago."
            />
            {debit?.status === 'pending' && !isSubmitting && (
              <Notice>
                Ya tiene un pedido sin autorizar. Si cambia el correo, lo anulamos y hacemos otro.
              </Notice>
            )}
            {debit?.status === 'paused' && !isSubmitting && (
              <Muted small>Al continuar, cancelamos el débito que tiene en pausa.</Muted>
            )}
            {trial && <Notice title={trial.title}>{trial.text}</Notice>}
            <ReviewAheadNotice />
            <FormError />
            <SubmitButton block iconAfter={ArrowRight}>
              Continuar en Mercado Pago
            </SubmitButton>
            <Muted small>
              {offer.startsOn && 'Lo que ya pagó no se vuelve a cobrar. '}
              Puede detener el débito cuando quiera, desde su cuenta.
            </Muted>
          </>
        )}
      </Form>
    </Dialog>
  );
}
