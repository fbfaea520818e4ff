import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { signatureProblem, signatureSchema } from '@cobijo/domain/cover/declarations/answers';
import { fullName } from '@cobijo/domain/people/members/records';
import { PenLine } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { Card } from '@/ui/card';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Muted, Stack } from '@/ui/layout';
import styles from './declaration.module.css';

export interface SignatureValues {
  place: string;
  signature: string;
  isSworn: boolean;
}

interface SignatureFormProps {
  isForRelative: boolean;
  onSign: (values: SignatureValues) => Promise<unknown>;
}

const { notices, oath, onBehalf } = DECLARATION_FORM;

export function SignatureForm({ isForRelative, onSign }: SignatureFormProps) {
  const member = useMember();
  function validate({ signature }: SignatureValues) {
    const problem = signatureProblem(signature, member);
    return problem ? { signature: problem } : {};
  }
  return (
    <Card title="Declaración y firma">
      {notices.map(({ title, paragraphs }) => (
        <Stack key={title} gap={1} className={styles.notice}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <Muted key={paragraph} small>
              {paragraph}
            </Muted>
          ))}
        </Stack>
      ))}
      <Form<SignatureValues>
        initialValues={{ place: member.city, signature: '', isSworn: false }}
        schema={signatureSchema()}
        validate={validate}
        onSubmit={onSign}
      >
        <CheckboxField name="isSworn" label={oath} />
        <TextField name="place" label="Lugar" autoComplete="address-level2" />
        <TextField
          name="signature"
          label="Firma"
          hint={`Escriba su nombre: ${fullName(member)}. ${isForRelative ? onBehalf : ''}`}
          autoComplete="off"
          autoCapitalize="words"
        />
        <FormError title="No pudimos recibir la declaración" />
        <SubmitButton size="lg" block icon={PenLine}>
          Firmar y enviar
        </SubmitButton>
      </Form>
    </Card>
  );
}
