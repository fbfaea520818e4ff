import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { provePassword } from '@/lib/session/credentials';
import { AccountFields, accountValues, BankAccountCard } from '@/shared/producers/pay/bank-account';
import { PasswordField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';

const SCHEMA = producerPaySchemas
  .setProducerAccount()
  .shape({ currentPassword: string().required(REQUIRED) });

export const OwnAccountCard = ({ email, balance }: { email: string; balance: ProducerBalance }) => (
  <BankAccountCard
    account={balance.account}
    dialog={(close) => (
      <FormDialog
        title="Cuenta de cobro"
        initialValues={{ ...accountValues(balance.account, balance.name), currentPassword: '' }}
        schema={SCHEMA}
        submitLabel="Guardar la cuenta"
        successMessage="Cuenta guardada"
        onSubmit={async ({ currentPassword, ...account }) => {
          await provePassword(email, currentPassword);
          await callOperation('setProducerAccount', account);
        }}
        onClose={close}
      >
        <p>Vale también para las liquidaciones que todavía no le pagamos.</p>
        <AccountFields />
        <PasswordField
          name="currentPassword"
          label="Su contraseña"
          autoComplete="current-password"
          hint="La de este portal, para que nadie más decida adónde va su dinero."
        />
      </FormDialog>
    )}
  />
);
