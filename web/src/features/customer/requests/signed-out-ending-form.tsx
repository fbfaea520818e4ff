import { requestSchemas } from '@cobijo/domain/rights/requests/operations';
import type { EndingKind } from '@cobijo/domain/rights/requests/records';
import { callOperation } from '@/lib/call-operation';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Muted } from '@/ui/layout';
import { ENDING_TEXTS } from './ending-texts';

export interface TypedIdentity {
  email: string;
  cuil: string;
}

interface SignedOutEndingFormProps {
  kind: EndingKind;
  typed: TypedIdentity;
  onSent: (typed: TypedIdentity, code: string) => void;
}

export const SignedOutEndingForm = ({ kind, typed, onSent }: SignedOutEndingFormProps) => (
  <Card>
    <Form
      initialValues={{ ...typed, kind }}
      schema={requestSchemas.requestEnding()}
      onSubmit={async (values) =>
        onSent(values, (await callOperation('requestEnding', values)).code)
      }
    >
      <TextField
        name="email"
        label="Correo electrónico"
        hint="El que usó al contratar"
        type="email"
        autoComplete="email"
        autoCapitalize="none"
        spellCheck={false}
      />
      <TextField
        name="cuil"
        label="CUIL del titular"
        hint="Escríbalo si la póliza es de otra persona, o si contrató con otro correo"
        optional
        inputMode="numeric"
        autoComplete="off"
      />
      <FormError />
      <SubmitButton block>{ENDING_TEXTS[kind].ask}</SubmitButton>
      <Muted small>
        No necesita iniciar sesión. Recibe un código de seguimiento al instante, y un enlace para
        confirmar que fue usted.
      </Muted>
    </Form>
  </Card>
);
