import { referringProducer } from '@/lib/browser-memory';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import type { Choice } from './use-plan-choice';

/** Leads to enrolling another holder, with the plan and the producer of this purchase. */
export function ForSomeoneElse({ choice }: { choice: Choice | null }) {
  const { producer } = useMember();
  function keepPurchase() {
    if (producer) referringProducer.set(producer.dni);
  }
  return (
    <ButtonLink to={paths.addHolder} state={choice} variant="ghost" onClick={keepPurchase}>
      Es para otra persona
    </ButtonLink>
  );
}
