import { carerProblem } from '@cobijo/domain/people/carers/rules';
import type { ProposalOffer } from '@cobijo/domain/producers/proposals/records';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useOwnMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import { HolderForm } from './carers/holder-form';
import { prefillOf } from './proposal-prefill';

/** The user takes the proposal for its client, and becomes their carer. */
export function ProposalForAnother({ token, offer }: { token: string; offer: ProposalOffer }) {
  const own = useOwnMember();
  const today = useToday();
  const [addedId, setAddedId] = useState<string>();
  // As it was on arrival, since the last person allowed would take the form away as it is sent.
  const [problem] = useState(() => carerProblem(own, today));
  if (problem) return <Notice tone="warning">{problem}</Notice>;
  if (!addedId) {
    const choice = { planId: offer.planId, billing: 'monthly' } as const;
    return <HolderForm choice={choice} prefill={prefillOf(token, offer)} onAdded={setAddedId} />;
  }
  // The session opens a holder only once the user's own record lists them.
  if (!own.caresFor?.includes(addedId)) return <Loading />;
  return <Navigate to={routeFor(addedId, paths.payment)} replace />;
}
