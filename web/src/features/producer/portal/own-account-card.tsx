import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { callOperation } from '@/lib/call-operation';
import { PasswordFormDialog } from '@/shared/auth/password-form-dialog';
import { AccountFields, accountValues, BankAccountCard } from '@/shared/producers/pay/bank-account';

export const OwnAccountCard = ({ balance: { account, name } }: { balance: ProducerBalance }) => (
  <BankAccountCard
    account={account}
    dialog={(close) => (
      <PasswordFormDialog
        title="Cuenta de cobro"
        initialValues={accountValues(account, name)}
        schema={producerPaySchemas.setProducerAccount()}
        submitLabel="Guardar la cuenta"
        successMessage="Cuenta guardada"
        onSubmit={(values) => callOperation('setProducerAccount', values)}
        onClose={close}
      >
        <p>Vale también para las liquidaciones que todavía no le pagamos.</p>
        <AccountFields />
      </PasswordFormDialog>
    )}
  />
);
