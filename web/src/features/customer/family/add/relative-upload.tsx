import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { Upload } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { sizeLimitOf, useUpload } from '@/lib/files/use-upload';
import { forgetUnsavedAnswers } from '@/lib/unsaved-answers';
import { useAction } from '@/lib/use-action';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FilePicker } from '@/ui/file-picker';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import type { NewRelative } from './relative-form';

export function RelativeUpload({
  relative,
  onSent,
}: {
  relative: NewRelative;
  onSent: () => void;
}) {
  const { picker, progress, sendWith } = useUpload('declaration');
  const submit = useAction(() =>
    sendWith(async (declarationId) => {
      if (!declarationId) return;
      await callOperation('addRelative', { ...relative, declarationId, form: null });
      forgetUnsavedAnswers();
      onSent();
    }),
  );
  return (
    <Card title="Suba la declaración en PDF">
      <Muted>Complete el formulario con los datos de {relative.firstName}, fírmelo y súbalo.</Muted>
      <Cluster>
        <FileButton route={declarationRoutes.declarationForm} mode="download" variant="secondary">
          Descargar formulario
        </FileButton>
      </Cluster>
      <FilePicker
        {...picker}
        label="Declaración jurada completa y firmada"
        hint={`Solo PDF, de hasta ${sizeLimitOf('declaration')}.`}
        accept="application/pdf,.pdf"
        onChange={(file) => {
          submit.clearRefusal();
          picker.onChange(file);
        }}
      />
      {progress !== null && <ProgressBar label="Subiendo archivo..." value={progress} />}
      {submit.refusal && <Notice tone="danger">{submit.refusal.message}</Notice>}
      <Button
        size="lg"
        block
        icon={Upload}
        disabled={picker.file === null}
        busy={submit.isRunning}
        onClick={() => submit.run()}
      >
        Enviar el pedido
      </Button>
    </Card>
  );
}
