import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import {
  NO_SIGNER,
  signatureProblem,
  signatureSchema,
  type SignedAs,
} from '@cobijo/domain/cover/declarations/answers';
import { signerOf } from '@cobijo/domain/cover/declarations/signer';
import { fullName } from '@cobijo/domain/people/members/records';
import { useFormikContext } from 'formik';
import { PenLine } from 'lucide-react';
import { useCarer, useMember } from '@/lib/session/session';
import { Card } from '@/ui/card';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Muted, Stack } from '@/ui/layout';
import styles from './declaration.module.css';

export interface SignatureValues {
  place: string;
  signature: string;
  isSworn: boolean;
  signedAs?: SignedAs;
}

interface SignatureFormProps {
  isForRelative: boolean;
  onSign: (values: SignatureValues) => Promise<unknown>;
}

const { notices, oath, onBehalf } = DECLARATION_FORM;

const signersFor = (name: string): { value: SignedAs; label: string }[] => [
  { value: 'holder', label: `${name}, que está conmigo y escribe su nombre` },
  { value: 'consent', label: `Yo, con el consentimiento de ${name}` },
  { value: 'representative', label: `Yo, como representante legal de ${name}` },
];

function SignatureField({ isForRelative }: Pick<SignatureFormProps, 'isForRelative'>) {
  const { signedAs } = useFormikContext<SignatureValues>().values;
  const holder = useMember();
  const signer = signerOf({ holder, carer: useCarer(), signedAs });
  return (
    <TextField
      name="signature"
      label="Firma"
      hint={`Escriba su nombre: ${fullName(signer)}. ${isForRelative && signer === holder ? onBehalf : ''}`}
      autoComplete="off"
      autoCapitalize="words"
    />
  );
}

export function SignatureForm({ isForRelative, onSign }: SignatureFormProps) {
  const member = useMember();
  const carer = useCarer();
  function validate({ signature, signedAs }: SignatureValues) {
    if (carer && !signedAs) return { signedAs: NO_SIGNER };
    const problem = signatureProblem(signature, signerOf({ holder: member, carer, signedAs }));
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
        initialValues={{ place: member.city, signature: '', isSworn: false, signedAs: undefined }}
        schema={signatureSchema()}
        validate={validate}
        onSubmit={onSign}
      >
        {carer && (
          <RadioCardsField
            name="signedAs"
            label="¿Quién firma?"
            options={signersFor(member.firstName)}
          />
        )}
        <CheckboxField name="isSworn" label={oath} />
        <TextField name="place" label="Lugar" autoComplete="address-level2" />
        <SignatureField isForRelative={isForRelative} />
        <FormError title="No pudimos recibir la declaración" />
        <SubmitButton size="lg" block icon={PenLine}>
          Firmar y enviar
        </SubmitButton>
      </Form>
    </Card>
  );
}
