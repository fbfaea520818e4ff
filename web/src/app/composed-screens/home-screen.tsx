import { Navigate } from 'react-router-dom';
import { PlanCards } from '@/features/public/catalogue/plan-cards';
import { LandingPage } from '@/features/public/landing/landing-page';
import { signedInHint, useRemembered } from '@/lib/browser-memory';
import { homeOf } from '@/lib/paths';

/** Part of the entry script, so that the page most people arrive at is one script and one stylesheet. */
export function HomeScreen({ onIntent }: { onIntent: () => void }) {
  const hint = useRemembered(signedInHint);
  if (hint) return <Navigate to={homeOf(hint.role)} replace />;
  return <LandingPage plans={<PlanCards onIntent={onIntent} />} />;
}
