import { totalEarlier } from '@cobijo/domain/producers/pay/balance';
import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { PasswordFormDialog } from '@/shared/auth/password-form-dialog';
import { BalanceCard } from '@/shared/producers/pay/balance-card';
import { AccountFields, accountValues, BankAccountCard } from '@/shared/producers/pay/bank-account';
import { Statements } from '@/shared/producers/pay/statements';
import { Button } from '@/ui/button';
import { TextAreaField } from '@/ui/form/fields';
import { Notice } from '@/ui/notice';
import type { BalanceDialogProps } from './cash-dialogs';
import { EarlierDialog } from './earlier-dialog';

const AccountDialog = ({ balance: { id, name, account }, onClose }: BalanceDialogProps) => (
  <PasswordFormDialog
    title={`Cuenta de cobro de ${name}`}
    initialValues={{ producerId: id, ...accountValues(account, name), note: '' }}
    schema={producerPaySchemas.recordProducerAccount()}
    submitLabel="Guardar la cuenta"
    successMessage="Cuenta guardada"
    onSubmit={(values) => callOperation('recordProducerAccount', values)}
    onClose={onClose}
  >
    <p>
      Es mejor que la indique el productor en su portal. Si la carga usted, se lo avisamos por
      correo, y los pagos a esa cuenta los registra otra persona.
    </p>
    <AccountFields />
    <TextAreaField name="note" label="Motivo" rows={2} hint="Queda en la auditoría." />
  </PasswordFormDialog>
);

export function StatementsTab({ balance }: { balance: ProducerBalance }) {
  const [isSettling, setSettling] = useState(false);
  return (
    <>
      {balance.earlier && (
        <Notice
          tone="warning"
          title={`¿Ya se le pagaron ${formatMoney(totalEarlier(balance))}?`}
          action={
            <Button size="sm" onClick={() => setSettling(true)}>
              Indicar qué se pagó
            </Button>
          }
        >
          Son comisiones de antes de que el sistema registrara sus pagos. No se le deben hasta que
          usted lo confirme.
        </Notice>
      )}
      {isSettling && <EarlierDialog balance={balance} onClose={() => setSettling(false)} />}
      <BalanceCard balance={balance} reader="staff" />
      <Statements producerId={balance.id} hasLines />
      <BankAccountCard
        account={balance.account}
        dialog={(close) => <AccountDialog balance={balance} onClose={close} />}
      />
    </>
  );
}
