import { VERIFICATION_CODE_LENGTH } from '@cobijo/domain/shared/identifiers/codes';
import { plainVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { Search } from 'lucide-react';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Button } from '@/ui/button';
import { Input } from '@/ui/form/controls';
import { Stack } from '@/ui/layout';
import styles from './verification.module.css';

const BEFORE_CODE = plainVerificationCode(paths.verification);

/** A counter's scanner types the QR's whole address. */
const codeIn = (typed: string) => plainVerificationCode(typed).split(BEFORE_CODE).at(-1) ?? '';

function problemWith({ length }: string) {
  if (length === VERIFICATION_CODE_LENGTH) return undefined;
  if (length === 0) return 'Escriba el código de verificación';
  return `El código tiene ${VERIFICATION_CODE_LENGTH} letras y números, y usted escribió ${length}`;
}

export function CodeForm({ initial = '' }: { initial?: string }) {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(initial);
  const [error, setError] = useState<string>();

  function submit() {
    const code = codeIn(typed);
    const problem = problemWith(code);
    setError(problem);
    if (problem) input.current?.focus();
    else void navigate(paths.verificationOf(code));
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack className={styles.codeForm}>
        <Input
          ref={input}
          label="Código de verificación"
          hint="Está junto al QR, en el certificado y en la credencial."
          placeholder="XXXX-XXXX-XXXX"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setError(undefined);
          }}
          error={error}
          aria-required
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
        />
        <Button type="submit" icon={Search} block>
          Verificar
        </Button>
      </Stack>
    </form>
  );
}
