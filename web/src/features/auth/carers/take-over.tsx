import { password } from '@cobijo/domain/shared/schema/fields';
import { useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { paths } from '@/lib/paths';
import { takeOverAccount } from '@/lib/session/mailed-links';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { PageHeading } from '@/ui/page';
import { toast } from '@/ui/toast';
import type { InvitationProps } from './invitation-props';

const TAKE_OVER_SCHEMA = object({
  password: password(),
  carer: string().required('Elija una de las opciones'),
});

export function TakeOver({ code, email, holderName, carerName, onDead }: InvitationProps) {
  const navigate = useNavigate();
  async function submit(values: { password: string; carer: string }) {
    if (!(await takeOverAccount(code, values.password, values.carer === 'stays'))) {
      onDead();
      return;
    }
    toast('Ya tiene su propio acceso', 'success');
    await navigate(paths.account, { replace: true });
  }
  return (
    <>
      <PageHeading
        title="Cree su propio acceso"
        lead={`Es para la póliza de ${holderName}. Su cobertura no cambia.`}
      />
      <Card>
        <Form
          initialValues={{ email, password: '', carer: carerName ? '' : 'leaves' }}
          schema={TAKE_OVER_SCHEMA}
          onSubmit={submit}
        >
          <TextField {...EMAIL_INPUT} autoComplete="username" readOnly />
          <NewPasswordField />
          {carerName && (
            <RadioCardsField
              name="carer"
              label={`¿${carerName} sigue administrando su póliza?`}
              options={[
                { value: 'stays', label: 'Sí, los dos tenemos acceso' },
                {
                  value: 'leaves',
                  label: 'No, solo yo',
                  description: 'Si la paga por débito automático, lo detenemos.',
                },
              ]}
            />
          )}
          <FormError />
          <SubmitButton block>Crear mi acceso</SubmitButton>
        </Form>
      </Card>
    </>
  );
}
