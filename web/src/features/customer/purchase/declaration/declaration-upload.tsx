import { canDeclare } from '@cobijo/domain/billing/orders/purchase';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { ArrowRight, Check, PenLine, Upload } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { sizeLimitOf, useUpload } from '@/lib/files/use-upload';
import { useCarer, useMember } from '@/lib/session/session';
import { forgetUnsavedAnswers } from '@/lib/unsaved-answers';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FilePicker } from '@/ui/file-picker';
import { Cluster, Columns } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import { toast } from '@/ui/toast';
import {
  InReviewNotice,
  onwardLabel,
  receivedDeclaration,
  ReceivedNotice,
  type PolicyProps,
} from './declaration-notices';

interface DeclarationUploadProps extends PolicyProps {
  onAnswer: () => void;
  onContinue: () => void;
}

export function DeclarationUpload({ hasPolicy, onAnswer, onContinue }: DeclarationUploadProps) {
  const member = useMember();
  const today = useToday();
  const signedBy = useCarer()
    ? ` Tiene que llevar la firma de ${member.firstName}. Para firmar usted, responda en pantalla.`
    : '';
  const declaration = receivedDeclaration(member, hasPolicy);
  const { picker, progress, sendWith } = useUpload('declaration');
  const submit = useAction(() =>
    sendWith(async (uploadId) => {
      if (!uploadId) return;
      await callOperation('submitDeclaration', { uploadId });
      picker.onChange(null);
      forgetUnsavedAnswers();
      toast('Archivo subido correctamente', 'success');
    }),
  );
  const isUploaded = declaration !== null && picker.file === null;

  return (
    <Card>
      <ReceivedNotice hasPolicy={hasPolicy} />
      <InReviewNotice hasPolicy={hasPolicy} />
      {canDeclare(member, today) && (
        <FilePicker
          {...picker}
          label={
            declaration ? 'Reemplazar la declaración' : 'Declaración jurada completa y firmada'
          }
          hint={`Solo PDF, de hasta ${sizeLimitOf('declaration')}.${signedBy}`}
          accept="application/pdf,.pdf"
          onChange={(file) => {
            submit.clearRefusal();
            picker.onChange(file);
          }}
        />
      )}
      {progress !== null && <ProgressBar label="Subiendo archivo..." value={progress} />}
      {submit.refusal && <Notice tone="danger">{submit.refusal.message}</Notice>}
      <Columns gap={3}>
        <Button
          variant={isUploaded ? 'secondary' : 'primary'}
          icon={isUploaded ? Check : Upload}
          disabled={picker.file === null}
          busy={submit.isRunning}
          onClick={() => submit.run()}
        >
          {isUploaded ? 'Declaración Jurada Subida' : 'Subir declaración jurada'}
        </Button>
        <Button iconAfter={ArrowRight} disabled={!isUploaded} onClick={onContinue}>
          {onwardLabel(member, hasPolicy)}
        </Button>
      </Columns>
      <Cluster justify="center">
        <FileButton
          route={declarationRoutes.declarationForm}
          mode="download"
          variant="ghost"
          size="sm"
        >
          Descargar formulario
        </FileButton>
        {canDeclare(member, today) && (
          <Button variant="ghost" size="sm" icon={PenLine} onClick={onAnswer}>
            Responder en pantalla
          </Button>
        )}
      </Cluster>
    </Card>
  );
}
