import { isLasting } from '@cobijo/domain/cover/claims/claim-types';
import { benefitName, describeFacts } from '@cobijo/domain/cover/claims/describe-facts';
import { hasFixedFacts, reviewerMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import styles from './claim.module.css';
import { CorrectDialog } from './correct-dialog';

export function ReportCard({ claim, member }: { claim: Claim; member: Member }) {
  const [isCorrecting, setCorrecting] = useState(false);
  const title = benefitName(claim.benefit);
  const facts = describeFacts(claim).filter(([, value]) => value !== title);
  const mayCorrect =
    reviewerMay(claim).correct && (!hasFixedFacts(claim) || isLasting(claim.benefit));
  const correct = (
    <Button variant="ghost" size="sm" icon={Pencil} onClick={() => setCorrecting(true)}>
      Corregir
    </Button>
  );
  return (
    <Card title={title} action={mayCorrect && correct}>
      <p className={styles.typed}>{claim.description}</p>
      <DescriptionList layout="grid" items={facts.map(([term, value]) => ({ term, value }))} />
      {isCorrecting && (
        <CorrectDialog claim={claim} member={member} onClose={() => setCorrecting(false)} />
      )}
    </Card>
  );
}
