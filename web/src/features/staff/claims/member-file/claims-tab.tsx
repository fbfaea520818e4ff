import { claimStatusOn, isUndecided } from '@cobijo/domain/people/members/claim-summary';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationResult } from '@cobijo/domain/registry/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Phone } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import styles from '@/shared/staff/link-list.module.css';
import type { MemberTab } from '@/shared/staff/member-file';
import { Permitted } from '@/shared/staff/permitted';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { FileClaimDialog } from './file-claim-dialog';

/** All staff see it, so it reads only the summaries on the member's record. */
function MemberClaims({ member }: { member: Member }) {
  const today = useToday();
  const [isFiling, setFiling] = useState(false);
  const [filed, setFiled] = useState<OperationResult<'fileClaim'> | null>(null);
  const claims = (member.claims ?? []).toReversed();
  return (
    <Card
      title="Siniestros"
      action={
        <Permitted to={['requests.handle', 'health.review']}>
          <Button variant="secondary" size="sm" icon={Phone} onClick={() => setFiling(true)}>
            Registrar una denuncia
          </Button>
        </Permitted>
      }
    >
      <div role="status" hidden={!filed}>
        {filed && (
          <Notice tone="success" title={`Denuncia registrada con el número ${filed.number}`}>
            Dígale ese número. La constancia, los documentos y la cuenta para cobrar están en su
            cuenta, en Siniestros.
          </Notice>
        )}
      </div>
      {claims.length === 0 ? (
        <Muted>No denunció ninguno.</Muted>
      ) : (
        <ul className={styles.list}>
          {claims.map((claim) => {
            const { id, number, reportedOn, decisionDue } = claim;
            const status = claimStatusOn(claim, today);
            return (
              <li key={id}>
                <div>
                  <Permitted to="health.review" otherwise={<strong>{number}</strong>}>
                    <Link to={paths.adminClaim(id)}>{number}</Link>
                  </Permitted>
                  <Muted small>
                    Denunciado el {formatDay(reportedOn)}
                    {isUndecided(status) && ` · Se decide hasta el ${formatDay(decisionDue)}`}
                  </Muted>
                </div>
                <ClaimBadge status={status} />
              </li>
            );
          })}
        </ul>
      )}
      {isFiling && (
        <FileClaimDialog member={member} onFiled={setFiled} onClose={() => setFiling(false)} />
      )}
    </Card>
  );
}

export const claimsTab: MemberTab = {
  name: 'siniestros',
  label: 'Siniestros',
  draw: (member) => <MemberClaims key={member.id} member={member} />,
};
