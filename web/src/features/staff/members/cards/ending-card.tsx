import { mayBeMistaken } from '@cobijo/domain/membership/ending';
import type { Member } from '@cobijo/domain/people/members/records';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { DialogButton } from '../actions/dialog-button';
import { EndCoverDialog } from '../actions/end-cover-dialog';
import { RevokeEndingButton } from '../actions/revoke-ending-button';

/** Last on its tab, so that nobody ends a policy while looking for something else. */
export function EndingCard({ member }: { member: Member }) {
  const { term } = member.membership;
  // A death may be learnt of after the term has lapsed, or be earlier than its recorded ending.
  const canEnd = term?.ending?.reason !== 'unpaid';
  if (!term || (!canEnd && !mayBeMistaken(member.terms.at(-1)?.ending))) return null;
  return (
    <Card title="Baja de la póliza">
      <Muted small>
        Termina la cobertura del titular y de su familia. Una vez que rige, solo se puede corregir
        un fallecimiento o un fraude cargado por error.
      </Muted>
      <Cluster>
        {canEnd && (
          <DialogButton
            label={term.ending ? 'Adelantar la baja' : 'Dar de baja'}
            dialog={(close) => <EndCoverDialog member={member} term={term} onClose={close} />}
          />
        )}
        {term.ending && <RevokeEndingButton member={member} />}
      </Cluster>
    </Card>
  );
}
