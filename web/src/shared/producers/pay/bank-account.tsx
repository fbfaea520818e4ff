import type { PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { Landmark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { TextField } from '@/ui/form/fields';
import { Muted } from '@/ui/layout';

/** The CBU starts blank, so that a new one is never an old one with a digit changed. */
export const accountValues = (account: PayoutAccount | null, name: string) => ({
  holderName: account?.holderName ?? name,
  taxId: formatCuil(account?.taxId ?? ''),
  cbu: '',
});

export const AccountFields = () => (
  <>
    <TextField name="holderName" label="Titular de la cuenta" autoComplete="off" />
    <TextField
      name="taxId"
      label="CUIT"
      hint="El del productor, o el de su sociedad."
      inputMode="numeric"
      autoComplete="off"
    />
    <TextField name="cbu" label="CBU o CVU" inputMode="numeric" autoComplete="off" />
  </>
);

interface BankAccountCardProps {
  account: PayoutAccount | null;
  dialog: (close: () => void) => ReactNode;
}

export function BankAccountCard({ account, dialog }: BankAccountCardProps) {
  const [isOpen, setOpen] = useState(false);
  const action = (
    <Button size="sm" variant={account ? 'secondary' : 'primary'} onClick={() => setOpen(true)}>
      {account ? 'Cambiar la cuenta' : 'Indicar la cuenta'}
    </Button>
  );
  return (
    <Card title="Cuenta de cobro" icon={Landmark} action={action}>
      {account ? (
        <DescriptionList
          items={[
            { term: 'Titular', value: account.holderName },
            { term: 'CUIT', value: formatCuil(account.taxId) },
            { term: cbuKind(account.cbu), value: account.cbu },
          ]}
        />
      ) : (
        <Muted>Sin un CUIT y un CBU no podemos pagar las comisiones.</Muted>
      )}
      {isOpen && dialog(() => setOpen(false))}
    </Card>
  );
}
