import { accountEnding } from '@cobijo/domain/billing/payouts/labels';
import { refundAccountSchema } from '@cobijo/domain/billing/payouts/account-fields';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import {
  accountWantedOf,
  ASK_STAFF_FOR_ACCOUNT,
  givesOwnAccount,
  hasBounced,
} from '@cobijo/domain/billing/payouts/refund-account';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { Landmark } from 'lucide-react';
import { useState } from 'react';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { provePassword } from '@/lib/session/credentials';
import { useMember, useOwnMember } from '@/lib/session/session';
import { AccountPasswordField, OwnCbuField } from '@/shared/billing/own-account-fields';
import { useDueRefunds } from '@/shared/billing/use-due-refunds';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';

const ACCOUNT = refundAccountSchema();
const SCHEMA = ACCOUNT.pick(['cbu']).shape({ currentPassword: string().required(REQUIRED) });

function AccountDialog({ payoutId, onClose }: { payoutId: string; onClose: () => void }) {
  const member = useMember();
  const { email } = useOwnMember();
  const holder = { holderName: fullName(member).slice(0, 120), taxId: member.cuil };

  async function send({ cbu, currentPassword }: { cbu: string; currentPassword: string }) {
    await provePassword(email, currentPassword);
    await callOperation('setRefundAccount', ACCOUNT.cast({ payoutId, ...holder, cbu }));
  }

  return (
    <FormDialog
      title="Cuenta para el reintegro"
      initialValues={{ cbu: '', currentPassword: '' }}
      schema={SCHEMA}
      submitLabel="Guardar la cuenta"
      onSubmit={send}
      successMessage="Cuenta guardada"
      onClose={onClose}
    >
      <p>
        Tiene que estar a nombre de <strong>{holder.holderName}</strong>, con CUIL{' '}
        {formatCuil(holder.taxId)}. Si no tiene una, escríbanos.
      </p>
      <OwnCbuField />
      <AccountPasswordField email={email} money="el dinero" />
    </FormDialog>
  );
}

function describe({ account, filed }: Payout, member: Member): string {
  if (!account)
    return givesOwnAccount(member)
      ? `Para transferirlo, necesitamos ${accountWantedOf(member)}.`
      : ASK_STAFF_FOR_ACCOUNT;
  const where = `${accountEnding(account)}, de ${account.holderName}. Le avisaremos cuando esté hecha.`;
  return filed
    ? `La transferencia está en camino al ${where}`
    : `Haremos la transferencia al ${where}`;
}

function RefundCard({ payout }: { payout: Payout }) {
  const member = useMember();
  const isOwn = givesOwnAccount(member);
  const [isOpen, setOpen] = useState(false);
  const { id, amount, account, filed } = payout;
  return (
    <Card title={`Reintegro de ${formatMoney(amount)}`} icon={Landmark}>
      {hasBounced(payout) && !account && (
        <Notice tone="warning">
          El banco devolvió nuestra transferencia. Revise los datos de la cuenta.
        </Notice>
      )}
      <p>{describe(payout, member)}</p>
      {isOwn && !filed && (
        <Cluster>
          <Button variant={account ? 'secondary' : 'primary'} onClick={() => setOpen(true)}>
            {account ? 'Cambiar la cuenta' : 'Indicar la cuenta'}
          </Button>
        </Cluster>
      )}
      {isOpen && <AccountDialog payoutId={id} onClose={() => setOpen(false)} />}
    </Card>
  );
}

/** What we owe the member by transfer, and where it goes. */
export const RefundCards = () =>
  useDueRefunds().map((payout) => <RefundCard key={payout.id} payout={payout} />);
