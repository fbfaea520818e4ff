import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import { CONFIRMATION_DAYS } from '@cobijo/domain/rights/requests/deadlines';
import type { EndingKind } from '@cobijo/domain/rights/requests/records';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { useSession } from '@/lib/session/session';
import { Button } from '@/ui/button';
import { Muted, Stack } from '@/ui/layout';
import { MessagePanel } from '@/ui/message-panel';
import { Page, PageHeading } from '@/ui/page';
import { Loading } from '@/ui/states';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { EndingOutcome } from './ending-outcome';
import { ENDING_TEXTS } from './ending-texts';
import styles from './requests.module.css';
import { SignedInEndingForm, type OwnAnsweredRequest } from './signed-in-ending-form';
import { SignedOutEndingForm, type TypedIdentity } from './signed-out-ending-form';
import { TrackingCode } from './tracking-code';

interface ReceivedProps {
  email: string;
  code: string;
  onBack: () => void;
}

/** The same words for a member and for a stranger. */
const Received = ({ email, code, onBack }: ReceivedProps) => (
  <MessagePanel
    illustration="review"
    title="Recibimos su solicitud"
    action={
      <>
        <TrackingCode code={code} />
        <Button variant="ghost" onClick={onBack}>
          Corregir los datos
        </Button>
      </>
    }
  >
    Enviamos el código a <strong className={styles.words}>{email}</strong>. Si los datos son de un
    titular, en su correo hay también un enlace: <strong>falta confirmarla</strong> desde allí o
    desde su cuenta, dentro de los {CONFIRMATION_DAYS} días. Cuenta desde hoy.
  </MessagePanel>
);

function Steps({ kind }: { kind: EndingKind }) {
  const session = useSession();
  const [typed, setTyped] = useState<TypedIdentity>({ email: '', cuil: '' });
  const [code, setCode] = useState<string | null>(null);
  const [answered, setAnswered] = useState<OwnAnsweredRequest | null>(null);
  const focusRef = useFocusOnChange<HTMLDivElement>(answered ?? code);
  const { title, lead, terms, other } = ENDING_TEXTS[kind];
  const member =
    session.status === 'signed-in' && session.role === 'customer' ? session.member : null;

  function form() {
    if (session.status === 'loading') return <Loading />;
    if (session.status === 'signed-in' && session.role === 'customer' && session.member)
      return <SignedInEndingForm kind={kind} member={session.member} onAnswered={setAnswered} />;
    const onSent = (values: TypedIdentity, given: string) => {
      setTyped(values);
      setCode(given);
    };
    return <SignedOutEndingForm kind={kind} typed={typed} onSent={onSent} />;
  }

  return (
    <div ref={focusRef}>
      {answered && (
        <EndingOutcome
          kind={kind}
          request={answered}
          isDebitStopping={isDebitStopping(member)}
          onReason={(reason) =>
            callOperation('giveLeavingReason', { requestId: answered.id, reason })
          }
        />
      )}
      {code && <Received email={typed.email.trim()} code={code} onBack={() => setCode(null)} />}
      {!answered && !code && (
        <Stack gap={5}>
          <PageHeading title={title} lead={lead} />
          {form()}
          <Muted small>
            {other.question} <Link to={other.to}>{other.label}</Link>. El detalle está en los{' '}
            <Link to={terms}>términos y condiciones</Link>.
          </Muted>
        </Stack>
      )}
    </div>
  );
}

export const EndingPage = ({ kind }: { kind: EndingKind }) => (
  <Page title={ENDING_TEXTS[kind].title} width="narrow">
    <Steps key={kind} kind={kind} />
  </Page>
);
