import { VERIFICATION_CODE_LENGTH } from '@cobijo/domain/shared/identifiers/codes';
import { plainVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { settings } from '@cobijo/domain/shared/settings';
import { RotateCw, ScanQrCode } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Button, ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { Loading } from '@/ui/states';
import { CodeForm } from './code-form';
import { LookupFailed, UnknownCode } from './failed-lookups';
import { ResultPanel } from './result-panel';
import { useVerification } from './use-verification';
import { CertificateStatus } from './certificate-status';
import styles from './verification.module.css';

const codeEntry = (
  <ResultPanel
    tone="undecided"
    icon={ScanQrCode}
    title="Verifique una cobertura"
    lead={`Para clínicas y farmacias: sepa si una persona tiene hoy cobertura de ${settings.brand}.`}
  >
    <CodeForm />
  </ResultPanel>
);

function Check({ code }: { code: string }) {
  const { answer, refusal, isAsking, ask } = useVerification(code);
  if (answer?.verification === null) return <UnknownCode code={code} />;

  function outcome() {
    if (answer?.verification) {
      return <CertificateStatus verification={answer.verification} time={answer.time} />;
    }
    return refusal ? <LookupFailed refusal={refusal} /> : <Loading label="Verificando..." />;
  }

  return (
    <>
      <div aria-live="polite" className={styles.result}>
        {outcome()}
      </div>
      <div className={styles.actions}>
        <Button variant="secondary" icon={RotateCw} busy={isAsking} onClick={ask}>
          Volver a consultar
        </Button>
        <ButtonLink to={paths.verification} variant="ghost">
          Verificar otro código
        </ButtonLink>
      </div>
    </>
  );
}

/** For a stranger at a counter. It loads neither Auth nor Firestore. */
export function VerificationPage() {
  const code = plainVerificationCode(useParams().code ?? '');

  function content() {
    if (code === '') return codeEntry;
    const Result = code.length === VERIFICATION_CODE_LENGTH ? Check : UnknownCode;
    return <Result key={code} code={code} />;
  }

  return (
    <Page title="Verificar cobertura" width="narrow">
      {content()}
    </Page>
  );
}
