import { describePayee } from '@cobijo/domain/cover/claims/describe-payment';
import { claimSchemas, MAX_CLAIM_TEXT } from '@cobijo/domain/cover/claims/operations';
import { payeeOptions } from '@cobijo/domain/cover/claims/payee';
import type { Claim, Payee } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { REQUIRED, text } from '@cobijo/domain/shared/schema/fields';
import type { MultiFactorResolver, PhoneMultiFactorInfo } from 'firebase/auth';
import { useState } from 'react';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { provePassword } from '@/lib/session/credentials';
import { sendSignInCode } from '@/lib/session/second-factor';
import { useSession } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { SmsCodeForm } from '@/shared/auth/sms-code-form';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { PasswordField, SelectField, TextAreaField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';
import { toast } from '@/ui/toast';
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
  .shape({ capacity: string().required(REQUIRED), currentPassword: string().required(REQUIRED) });

interface RecordPayeeDialogProps {
  claim: Claim;
  member: Member;
  onClose: () => void;
}

export function RecordPayeeDialog({ claim, member, onClose }: RecordPayeeDialogProps) {
  const session = useSession();
  const options = payeeOptions(member, claim, useToday());
  const blank = { claimId: claim.id, capacity: '', holderName: '', taxId: '', cbu: '' };
  const [account, setAccount] = useState(blank);
  const [pending, setPending] = useState<MultiFactorResolver>();

  async function save(typed: typeof blank) {
    await callOperation('recordClaimPayee', claimSchemas.recordClaimPayee().cast(typed));
    onClose();
    toast('Cuenta guardada', 'success');
  }

  async function submit({ currentPassword, ...typed }: typeof blank & { currentPassword: string }) {
    if (session.status !== 'signed-in') return;
    const needsCode = await provePassword(session.email, currentPassword);
    setAccount(typed);
    setPending(needsCode);
    if (!needsCode) await save(typed);
  }

  return (
    <Dialog title="Cargar una cuenta" onClose={onClose}>
      {pending ? (
        <SmsCodeForm
          phoneEnding={(pending.hints[0] as PhoneMultiFactorInfo).phoneNumber.slice(-4)}
          send={() => sendSignInCode(pending)}
          submitLabel="Guardar la cuenta"
          onConfirmed={() => save(account)}
          onBack={() => setPending(undefined)}
        />
      ) : (
        <Form
          initialValues={{ ...account, currentPassword: '' }}
          schema={RECORD_SCHEMA}
          onSubmit={submit}
        >
          {({ values }) => (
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
              <PasswordField
                name="currentPassword"
                label="Su contraseña"
                autoComplete="current-password"
              />
              <FormError />
              <SubmitButton block>Guardar la cuenta</SubmitButton>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
