import { readyDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { ArrowRight, Upload } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Questionnaire } from '@/shared/cover/declarations/questionnaire';
import { LeaveGuard } from '@/shared/cover/declarations/unsaved-guard';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Stack } from '@/ui/layout';
import { PageHeading } from '@/ui/page';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { DeclarationIntro } from './declaration-intro';
import {
  InReviewNotice,
  onwardLabel,
  OutdatedNotice,
  receivedDeclaration,
  ReceivedNotice,
} from './declaration-notices';
import { DeclarationUpload } from './declaration-upload';

type View = 'intro' | 'answer' | 'signed' | 'upload';

export function DeclarationStep({ onContinue }: { onContinue: () => void }) {
  const member = useMember();
  const [chosen, choose] = useState<View | null>(null);
  const hasPolicy = runningTerm(member.membership, useToday()) !== null;
  const view = chosen ?? (readyDeclaration(member) ? 'upload' : 'intro');
  const ref = useFocusOnChange<HTMLDivElement>(view);
  const answer = () => choose('answer');
  const upload = () => choose('upload');
  return (
    <div ref={ref}>
      <Stack gap={5}>
        <PageHeading
          title="Declaración jurada de salud"
          lead={`${hasPolicy ? 'Presentar una nueva no interrumpe su cobertura.' : 'La aseguradora la necesita para emitir su póliza.'} La guardamos de forma confidencial.`}
        />
        <OutdatedNotice />
        {view === 'intro' && <DeclarationIntro onAnswer={answer} onUnderstood={upload} />}
        {view === 'upload' && (
          <DeclarationUpload hasPolicy={hasPolicy} onAnswer={answer} onContinue={onContinue} />
        )}
        {view === 'answer' && (
          <>
            <InReviewNotice hasPolicy={hasPolicy} />
            <Questionnaire
              send={(form, requestId) => callOperation('signDeclaration', { requestId, form })}
              onSent={() => choose('signed')}
            />
            <Cluster justify="center">
              <Button variant="ghost" size="sm" icon={Upload} onClick={upload}>
                Prefiero subir un PDF
              </Button>
            </Cluster>
          </>
        )}
        {view === 'signed' && (
          <Card>
            <ReceivedNotice hasPolicy={hasPolicy} />
            <Button
              size="lg"
              block
              iconAfter={ArrowRight}
              busy={!receivedDeclaration(member, hasPolicy)}
              onClick={onContinue}
            >
              {onwardLabel(member, hasPolicy)}
            </Button>
          </Card>
        )}
      </Stack>
      <LeaveGuard />
    </div>
  );
}
