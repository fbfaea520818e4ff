import { describePayee } from '@cobijo/domain/cover/claims/describe-payment';
import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import { MAX_CLAIM_TEXT } from '@cobijo/domain/cover/claims/input-fields';
import { payeeOptions } from '@cobijo/domain/cover/claims/payee';
import type { Claim, Payee } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { REQUIRED, text } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { PasswordFormDialog } from '@/shared/auth/password-form-dialog';
import { DescriptionList } from '@/ui/description-list';
import { SelectField, TextAreaField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';
import { READ_BY_MEMBER } from './moves';

interface ReviewPayeeDialogProps {
  claimId: string;
  payee: Payee;
  isApproved: boolean;
  onClose: () => void;
}

export function ReviewPayeeDialog({ claimId, payee, isApproved, onClose }: ReviewPayeeDialogProps) {
  // The verdict is on the account that was shown, even if the member changes it meanwhile.
  const [seen] = useState(payee);
  const schema = claimSchemas.reviewClaimPayee();
  const title = isApproved ? 'Aprobar la cuenta' : 'No aprobar la cuenta';
  return (
    <FormDialog
      title={title}
      initialValues={{ claimId, cbu: seen.cbu, taxId: seen.taxId, isApproved, reason: '' }}
      schema={isApproved ? schema : schema.shape({ reason: text(MAX_CLAIM_TEXT) })}
      submitLabel={title}
      isDestructive={!isApproved}
      onSubmit={(values) => callOperation('reviewClaimPayee', values)}
      successMessage={isApproved ? 'Cuenta aprobada' : 'Cuenta no aprobada'}
      onClose={onClose}
    >
      <Muted>Compruebe en los documentos que le corresponde cobrar.</Muted>
      <DescriptionList items={describePayee(seen).map(([term, value]) => ({ term, value }))} />
      <TextAreaField name="reason" label="Motivo" hint={READ_BY_MEMBER} optional={isApproved} />
    </FormDialog>
  );
}

const RECORD_SCHEMA = claimSchemas
  .recordClaimPayee()
  .shape({ capacity: string().required(REQUIRED) });

interface RecordPayeeDialogProps {
  claim: Claim;
  member: Member;
  onClose: () => void;
}

export function RecordPayeeDialog({ claim, member, onClose }: RecordPayeeDialogProps) {
  const options = payeeOptions(member, claim, useToday());
  return (
    <PasswordFormDialog
      title="Cargar una cuenta"
      initialValues={{ claimId: claim.id, capacity: '', holderName: '', taxId: '', cbu: '' }}
      schema={RECORD_SCHEMA}
      submitLabel="Guardar la cuenta"
      onSubmit={(typed) =>
        callOperation('recordClaimPayee', claimSchemas.recordClaimPayee().cast(typed))
      }
      successMessage="Cuenta guardada"
      onClose={onClose}
    >
      {(values) => (
        <>
          <Muted>
            Para quien no puede hacerlo desde la cuenta del titular, como un heredero. Queda
            aprobada, y avisamos al correo del titular.
          </Muted>
          <SelectField
            name="capacity"
            label="Quién cobra"
            placeholder="Elija una opción"
            options={options.map(({ capacity, label }) => ({ value: capacity, label }))}
          />
          <TextField name="cbu" label="CBU o CVU" inputMode="numeric" autoComplete="off" />
          <TextField name="holderName" label="Titular de la cuenta" autoComplete="off" />
          <TextField
            name="taxId"
            label={values.capacity === 'facility' ? 'CUIT del titular' : 'CUIL del titular'}
            inputMode="numeric"
            autoComplete="off"
          />
        </>
      )}
    </PasswordFormDialog>
  );
}
