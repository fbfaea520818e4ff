import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { useEffect, useEffectEvent, useState } from 'react';
import { object, string } from 'yup';
import type { ConfirmCode } from '@/lib/session/second-factor';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';

const schema = object({
  code: string()
    .required(REQUIRED)
    .matches(/^\s*(\d[\s-]*){6}$/, {
      message: 'Escriba los 6 números del SMS',
      excludeEmptyString: true,
    }),
});

/** This form replaces the one that had the focus. */
const takeFocus = (input: HTMLInputElement | null) => input?.focus();

interface SmsCodeFormProps {
  phoneEnding: string;
  /** Called on opening, and for each further code that is asked for. */
  send: () => Promise<ConfirmCode>;
  submitLabel: string;
  onConfirmed: () => unknown;
  onBack: () => void;
}

export function SmsCodeForm({
  phoneEnding,
  send,
  submitLabel,
  onConfirmed,
  onBack,
}: SmsCodeFormProps) {
  const [sent, setSent] = useState<{ confirm: ConfirmCode } | null>(null);
  const sending = useAction(async () => setSent({ confirm: await send() }));
  const sendFirst = useEffectEvent(() => sending.run());
  useEffect(() => sendFirst(), []);

  async function submit({ code }: { code: string }) {
    if (!sent) return;
    await sent.confirm(code.replace(/\D/g, ''));
    await onConfirmed();
  }

  const phone = `al celular terminado en ${phoneEnding}`;
  return (
    <Form initialValues={{ code: '' }} schema={schema} onSubmit={submit}>
      {sending.refusal ? (
        <Notice tone="danger">{sending.refusal.message}</Notice>
      ) : (
        <p role="status">
          {sent && !sending.isRunning
            ? `Enviamos un código por SMS ${phone}.`
            : `Enviando un código ${phone}...`}
        </p>
      )}
      <TextField
        name="code"
        label="Código"
        inputMode="numeric"
        autoComplete="one-time-code"
        ref={takeFocus}
      />
      <FormError />
      <SubmitButton block disabled={!sent}>
        {submitLabel}
      </SubmitButton>
      <Cluster justify="between">
        <Button variant="ghost" size="sm" onClick={onBack}>
          Volver
        </Button>
        <Button variant="ghost" size="sm" busy={sending.isRunning} onClick={() => sending.run()}>
          Enviar otro código
        </Button>
      </Cluster>
    </Form>
  );
}
