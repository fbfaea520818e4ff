import type { PayeeCapacity } from '@cobijo/domain/cover/claims/labels';
import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import {
  payeeOptions,
  payeeOptionsOfCarer,
  type PayeeOption,
} from '@cobijo/domain/cover/claims/payee';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { privateDrafts } from '@/lib/memory-drafts';
import { provePassword } from '@/lib/session/credentials';
import { useCarer, useMember, useOwnMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { AccountPasswordField, OwnCbuField } from '@/shared/billing/own-account-fields';
import { TextButton } from '@/ui/button';
import { TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCards } from '@/ui/form/radio-cards';
import { Notice } from '@/ui/notice';
import { KeepDraft } from '../parts/keep-draft';

const SCHEMA = claimSchemas.setClaimPayee().shape({ currentPassword: string().required(REQUIRED) });

interface Account {
  claimId: string;
  capacity: PayeeCapacity | undefined;
  holderName: string;
  taxId: string;
  cbu: string;
}

const holderOf = (known?: PayeeOption['known']) => ({
  holderName: known?.holderName ?? '',
  taxId: formatCuil(known?.taxId ?? ''),
});

/** Most people collect as usual, so the other capacities show only when asked for. */
function CapacityField({ options }: { options: PayeeOption[] }) {
  const { values, setValues } = useFormikContext<Account>();
  const [usual] = options;
  const [isShown, setShown] = useState(!usual?.known || values.capacity !== usual.capacity);
  const knownAs = (capacity: Account['capacity']) =>
    options.find((each) => each.capacity === capacity)?.known;
  const before = knownAs(values.capacity);

  function choose(capacity: PayeeCapacity) {
    const known = knownAs(capacity);
    // A name that was typed stays. One that we filled in goes with its capacity.
    void setValues({ ...values, capacity, ...((known ?? before) && holderOf(known)) });
  }

  if (usual?.known && options.length === 1)
    return <p>La cuenta tiene que ser de {usual.known.holderName}: no podemos pagar a otra.</p>;
  if (!isShown)
    return (
      <p>
        Cobra {usual?.label.toLowerCase()}.{' '}
        <TextButton onClick={() => setShown(true)}>¿Tiene que cobrar otra persona?</TextButton>
      </p>
    );
  return (
    <RadioCards
      name="capacity"
      label="¿Quién cobra?"
      value={values.capacity ?? null}
      options={options.map(({ capacity, label }) => ({ value: capacity, label }))}
      onChange={choose}
    />
  );
}

export function PayeeDialog({ claim, onClose }: { claim: Claim; onClose: () => void }) {
  const member = useMember();
  const { email } = useOwnMember();
  const isForCarer = useCarer() !== null;
  const options = (isForCarer ? payeeOptionsOfCarer : payeeOptions)(member, claim, useToday());
  const draftName = `${claim.id}:payee`;
  const given = claim.payee?.approval === 'refused' ? null : claim.payee;
  const option = options.find(({ capacity }) => capacity === given?.capacity);
  const blank: Account = {
    claimId: claim.id,
    capacity: (option ?? options[0])?.capacity,
    ...holderOf(option ? given : options[0]?.known),
    cbu: '',
  };
  const draft = privateDrafts.read(draftName) as Account | undefined;

  async function send({ currentPassword, ...account }: Account & { currentPassword: string }) {
    await provePassword(email, currentPassword);
    await callOperation('setClaimPayee', claimSchemas.setClaimPayee().cast(account));
    privateDrafts.drop(draftName);
  }

  return (
    <FormDialog
      title="Cuenta para cobrar"
      initialValues={{ ...blank, ...draft, currentPassword: '' }}
      schema={SCHEMA}
      submitLabel="Guardar la cuenta"
      onSubmit={send}
      successMessage="Cuenta guardada"
      onClose={onClose}
    >
      {({ currentPassword: _, ...account }) => {
        const isEdited = JSON.stringify(account) !== JSON.stringify(blank);
        const { known } = options.find(({ capacity }) => capacity === account.capacity) ?? {};
        return (
          <>
            <KeepDraft name={draftName} values={isEdited ? account : null} />
            <CapacityField options={options} />
            {!known && (
              <Notice>
                Antes de pagar tenemos que aprobarlo. Al guardar, le pedimos una constancia de quién
                cobra.
              </Notice>
            )}
            <OwnCbuField />
            <TextField name="holderName" label="Titular de la cuenta" autoComplete="off" />
            <TextField
              name="taxId"
              label={account.capacity === 'facility' ? 'CUIT del titular' : 'CUIL del titular'}
              inputMode="numeric"
              autoComplete="off"
            />
            <AccountPasswordField email={email} money={isForCarer ? 'el dinero' : 'su dinero'} />
          </>
        );
      }}
    </FormDialog>
  );
}
