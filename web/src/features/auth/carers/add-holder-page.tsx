import { carerProblem } from '@cobijo/domain/people/carers/rules';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { planChoice, useRemembered } from '@/lib/browser-memory';
import { paths } from '@/lib/paths';
import { useOwnMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { PurchaseProgress } from '@/shared/billing/purchase-progress';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { Loading } from '@/ui/states';
import { HolderForm, type Choice } from './holder-form';

const TITLE = 'Un plan para otra persona';

const exit = (
  <ButtonLink to={paths.people} variant="ghost" size="sm" icon={X}>
    Salir
  </ButtonLink>
);

export function AddHolderPage() {
  const own = useOwnMember();
  const today = useToday();
  const picked = useRemembered(planChoice);
  const choice = (useLocation().state as Choice | null) ?? picked;
  const [addedId, setAddedId] = useState<string>();
  // As it was on arrival, since the fifth person would otherwise take the form away as it is sent.
  const [problem] = useState(() => carerProblem(own, today));
  // The session opens a holder only once the user's own record lists them.
  if (addedId && own.caresFor?.includes(addedId))
    return <Navigate to={routeFor(addedId, paths.payment)} replace />;
  return (
    <Page title={TITLE} actions={exit}>
      <PurchaseProgress step="details" />
      <PageHeading
        title={TITLE}
        lead="La póliza queda a nombre de esa persona, y usted la administra desde esta cuenta. No hace falta que tenga correo."
      />
      {problem && <Notice tone="warning">{problem}</Notice>}
      {!problem && (addedId ? <Loading /> : <HolderForm choice={choice} onAdded={setAddedId} />)}
    </Page>
  );
}
