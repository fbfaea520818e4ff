import { latest } from '@cobijo/domain/shared/calendar/days';
import { useState, type ReactNode } from 'react';
import { planChoice, useRemembered } from '@/lib/browser-memory';
import { keepDraft, readDraft } from '@/lib/drafts';
import { usePrices } from '@/shared/billing/use-prices';
import { useToday } from '@/lib/use-today';
import { Button, TextButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { Dialog } from '@/ui/dialog';
import { RadioCards } from '@/ui/form/radio-cards';
import { Muted, Stack } from '@/ui/layout';
import { PageHeading } from '@/ui/page';
import { PurchaseProgress } from '@/shared/billing/purchase-progress';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import styles from './access-panel.module.css';
import { CarerRegistrationForm } from './carers/carer-registration-form';
import { ChosenPlan } from './chosen-plan';
import { LoginForm } from './login-form';
import { RegistrationForm } from './registration-form';
import { draftOf, dropRegistration, type Prefill } from './registration-values';

interface AccessPanelProps {
  onIntent?: () => void;
  /** Set on a proposal's page, with what that page says above the form. */
  proposal?: { prefill: Prefill; title: string; intro: ReactNode; onCreated: () => void };
}

const DRAFT = 'for-whom';
const FOR_WHOM = [
  { value: 'me', label: 'Para mí' },
  { value: 'another', label: 'Para otra persona' },
];

/** The first panel of a purchase: register, or sign in to an account that already exists. */
export function AccessPanel({ onIntent, proposal }: AccessPanelProps) {
  const [login, setLogin] = useState<{ email: string } | null>(null);
  const draft = draftOf(DRAFT, proposal?.prefill);
  const [isForAnother, setForAnother] = useState(
    () => readDraft(draft, { whom: '' }).whom === 'another',
  );
  const [takenEmail, setTakenEmail] = useState<string | null>(null);
  const panel = useFocusOnChange<HTMLDivElement>(login === null);
  const planId = useRemembered(planChoice)?.planId ?? null;
  const prices = usePrices();
  const deviceDay = useToday();
  const today = prices.status === 'ready' ? latest(deviceDay, prices.prices.today) : deviceDay;

  function logInAs(email: string) {
    setTakenEmail(null);
    setLogin({ email });
  }

  const toLogin = (
    <>
      ¿Ya tiene una cuenta? <TextButton onClick={() => logInAs('')}>Inicie sesión</TextButton>
    </>
  );
  const toRegistration = (
    <>
      ¿Todavía no tiene cuenta? <TextButton onClick={() => setLogin(null)}>Registrate</TextButton>
    </>
  );

  return (
    <div ref={panel} className={styles.panel}>
      <Stack gap={5}>
        <PurchaseProgress step="details" />
        {login ? (
          <PageHeading title="Ingrese a su cuenta" lead="Su compra sigue donde la dejó." />
        ) : (
          <PageHeading title={proposal?.title ?? 'Cree su cuenta'} lead={toLogin} />
        )}
        {!login && proposal?.intro}
        {!login && (
          <RadioCards
            name="forWhom"
            layout="switch"
            label="¿Para quién es el plan?"
            value={isForAnother ? 'another' : 'me'}
            options={FOR_WHOM}
            onChange={(whom) => {
              keepDraft(draft, { whom });
              setForAnother(whom === 'another');
            }}
          />
        )}
      </Stack>
      <div className={styles.plan}>
        <ChosenPlan planId={planId} prices={prices} staysHere={!!proposal} />
      </div>
      {login ? (
        <Card className={styles.login}>
          <LoginForm
            onSignedIn={() => dropRegistration(proposal?.prefill)}
            email={login.email}
            alternative={toRegistration}
          />
        </Card>
      ) : isForAnother ? (
        <CarerRegistrationForm
          nextStep="Usted no contrata nada para sí. El próximo paso son los datos de esa persona."
          onNeedsLogin={logInAs}
        />
      ) : (
        <RegistrationForm
          today={today}
          planId={planId}
          prefill={proposal?.prefill}
          onSending={onIntent}
          onCreated={proposal?.onCreated}
          onEmailTaken={setTakenEmail}
          onNeedsLogin={logInAs}
        />
      )}
      {takenEmail !== null && (
        <Dialog
          title="El correo ya se encuentra en uso"
          onClose={() => setTakenEmail(null)}
          actions={
            <>
              <Button onClick={() => logInAs(takenEmail)}>Iniciar Sesión</Button>
              <Button variant="secondary" onClick={() => setTakenEmail(null)}>
                Probar otro correo
              </Button>
            </>
          }
        >
          <Muted>
            Ya hay una cuenta con <strong>{takenEmail}</strong>. Si es suya, inicie sesión y
            continúe la compra. Desde ella también puede contratar para otra persona.
          </Muted>
        </Dialog>
      )}
    </div>
  );
}
