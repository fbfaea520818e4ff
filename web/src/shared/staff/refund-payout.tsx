import { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import { workIdOf, addressOfWork } from '@cobijo/domain/people/work/item';
import { collections } from '@cobijo/domain/registry/collections';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useMay } from '@/lib/session/use-may';
import { PasswordFormDialog } from '@/shared/auth/password-form-dialog';
import { Button, ButtonLink, type ButtonProps } from '@/ui/button';
import { TextField } from '@/ui/form/fields';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReasonField } from './reason-field';
import { useDutyProblem } from './use-duty-problem';

const SCHEMA = payoutSchemas.recordRefundAccount();

type RecordAccountProps = ButtonProps & { payoutId: string; isErased?: boolean };

export function RecordAccountButton({ payoutId, isErased, ...look }: RecordAccountProps) {
  const [isOpen, setOpen] = useState(false);
  const mayPay = useMay('money.manage');
  return (
    <>
      <Button variant="secondary" {...look} onClick={() => setOpen(true)} />
      {isOpen && (
        <PasswordFormDialog
          title={isErased ? 'Cuenta para el pago' : 'Cuenta para el reintegro'}
          initialValues={{ payoutId, holderName: '', taxId: '', cbu: '', note: '' }}
          schema={SCHEMA}
          submitLabel="Guardar la cuenta"
          onSubmit={(typed) => callOperation('recordRefundAccount', SCHEMA.cast(typed))}
          successMessage="Cuenta guardada"
          onClose={() => setOpen(false)}
        >
          <Muted>
            {isErased
              ? 'Los datos de este titular se suprimieron, así que no recibe ningún aviso. La cuenta se borra una vez hecho el pago.'
              : 'Para quien no puede indicarla desde su cuenta, como un heredero. Reemplaza a la que hubiera, y se le avisa al titular.'}
          </Muted>
          {mayPay && (
            <Notice>
              Si usted carga la cuenta, el pago lo hace otra persona, salvo que nadie más pueda
              pagar.
            </Notice>
          )}
          <TextField name="cbu" label="CBU o CVU" inputMode="numeric" autoComplete="off" />
          <TextField name="holderName" label="Titular de la cuenta" autoComplete="off" />
          <TextField
            name="taxId"
            label="CUIL o CUIT del titular"
            inputMode="numeric"
            autoComplete="off"
          />
          <ReasonField label="Cómo comprobó de quién es" />
        </PasswordFormDialog>
      )}
    </>
  );
}

/** For the row of a refund task or a held payment that waits among the payouts. */
export function PayoutActions({ payoutId }: { payoutId: string }) {
  const to = addressOfWork({ id: workIdOf('payout', payoutId), place: paths.adminPayouts });
  return useMay('money.manage') ? (
    <ButtonLink to={to}>Pagar en Egresos</ButtonLink>
  ) : (
    <RecordAccountButton payoutId={payoutId}>Cargar la cuenta</RecordAccountButton>
  );
}

/** For a dialog that records such a refund as paid. */
export function DutyNotice({ payoutId }: { payoutId: string }) {
  const payout = dataOf(useLiveRecord(collections.payouts.doc(payoutId)));
  const problemOf = useDutyProblem(payout ? [payout] : []);
  const problem = payout && problemOf(payout);
  return problem && <Notice tone="warning">{problem}</Notice>;
}
