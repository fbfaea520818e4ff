import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import {
  describePolicyEffect,
  type Settlement,
} from '@cobijo/domain/billing/held-payments/settlement';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { BILLING_NAMES, BUYER_BILLINGS } from '@cobijo/domain/catalogue/prices';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { CoverAfterSettlement } from '@/shared/billing/cover-after-settlement';
import { SelectField, TextField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { useCreditPreview, type CreditValues } from './use-credit-preview';

const PLAN_OPTIONS = ALL_PLANS.map(({ id, title }) => ({ value: id, label: title }));
const BILLING_OPTIONS = BUYER_BILLINGS.map((value) => ({ value, label: BILLING_NAMES[value] }));

interface PurchaseProps {
  member: Member;
  settlement: Settlement;
  held: HeldPayment;
}

function Purchase({ member, settlement, held }: PurchaseProps) {
  const { periods, difference } = settlement;
  const [period] = periods;
  const count = periods.length === 1 ? '1 cuota' : `${periods.length} cuotas`;
  const gap = formatMoney(Math.abs(difference));
  return (
    <Notice
      tone={difference === 0 ? 'success' : 'warning'}
      title={`Paga ${count}${period ? ` de ${planLabel(period)}` : ''}`}
    >
      {describePolicyEffect(settlement, member, held)} de {fullName(member)}.{' '}
      <CoverAfterSettlement member={member} settlement={settlement} paidOn={held.paidOn} />{' '}
      {difference === 0 && 'El importe es exacto.'}
      {difference > 0 && `Sobran ${gap}, que no quedan a su favor.`}
      {difference < 0 && `Faltan ${gap}: la cuota se da por paga igual.`}
    </Notice>
  );
}

export function CreditFields({ held }: { held: HeldPayment }) {
  const { values, setFieldValue } = useFormikContext<CreditValues>();
  const { member, planId, billing, settlement, unready } = useCreditPreview(held, values);
  // The form sends the very choice that was previewed.
  const isChosen = values.planId !== '' && values.billing !== '';
  useEffect(() => {
    if (isChosen || unready || !planId) return;
    void setFieldValue('planId', planId, false);
    void setFieldValue('billing', billing, false);
  }, [isChosen, unready, planId, billing, setFieldValue]);

  return (
    <>
      {!held.memberId && (
        <TextField
          name="memberKey"
          label="Titular"
          hint="Su correo, su CUIL o su código de referencia."
          autoComplete="off"
        />
      )}
      <Columns gap={3}>
        <SelectField name="planId" label="Plan" placeholder="Elija" options={PLAN_OPTIONS} />
        <SelectField
          name="billing"
          label="Facturación"
          placeholder="Elija"
          options={BILLING_OPTIONS}
        />
      </Columns>
      <div aria-live="polite">
        {unready && <UnreadyView state={unready} />}
        {!unready && !settlement && (
          <Notice>Cuando indique el titular y el plan, va a ver aquí qué paga este dinero.</Notice>
        )}
        {settlement && !settlement.ok && <Notice tone="warning">{settlement.error}</Notice>}
        {member && settlement?.ok && (
          <Purchase member={member} settlement={settlement.value} held={held} />
        )}
      </div>
    </>
  );
}
