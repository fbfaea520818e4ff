import type { PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import { settlementSchemas } from '@cobijo/domain/insurer/settlement/operations';
import { callOperation } from '@/lib/call-operation';
import { PasswordFormDialog } from '@/shared/auth/password-form-dialog';
import { TextField } from '@/ui/form/fields';
import { Muted } from '@/ui/layout';

interface InsurerAccountDialogProps {
  account: PayoutAccount | null;
  onClose: () => void;
}

export const InsurerAccountDialog = ({ account, onClose }: InsurerAccountDialogProps) => (
  <PasswordFormDialog
    title="Cuenta de la aseguradora"
    initialValues={account ?? { holderName: '', taxId: '', cbu: '' }}
    schema={settlementSchemas.setInsurerAccount()}
    submitLabel="Guardar la cuenta"
    onSubmit={(values) => callOperation('setInsurerAccount', values)}
    successMessage="Cuenta guardada"
    onClose={onClose}
  >
    <Muted>Vale también para las rendiciones que todavía no se pagaron.</Muted>
    <TextField name="holderName" label="Titular de la cuenta" autoComplete="off" />
    <TextField name="taxId" label="CUIT" inputMode="numeric" autoComplete="off" />
    <TextField name="cbu" label="CBU o CVU" inputMode="numeric" autoComplete="off" />
  </PasswordFormDialog>
);
