import {
  answerEntrySchema,
  MAX_EVIDENCE_FILES,
} from '@cobijo/domain/cover/underwriting/operations';
import { filesOfStep } from '@cobijo/domain/cover/underwriting/steps';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { callOperation } from '@/lib/call-operation';
import { sizeLimitOf } from '@/lib/files/use-upload';
import { EvidenceFiles } from '@/shared/cover/underwriting/review-timeline';
import { DocumentUploader } from '@/shared/files/document-uploader';
import { useQueuedFiles } from '@/shared/files/upload-queue';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster, Muted } from '@/ui/layout';
import { toast } from '@/ui/toast';
import { Question, type QuestionProps } from './question';

export function EvidenceRequest({ review, notes }: QuestionProps) {
  const reviewId = review.id;
  const stepsSeen = review.steps.length;
  const received = filesOfStep(notes, stepsSeen - 1).length;
  const isUploading = useQueuedFiles(reviewId).some(({ stage }) => stage !== 'refused');
  return (
    <Question review={review} notes={notes} title="Necesitamos esta documentación">
      <EvidenceFiles
        notes={notes}
        step={stepsSeen - 1}
        remove={(noteId) => callOperation('removeEvidence', { reviewId, noteId })}
      />
      <DocumentUploader
        label="documentación pedida"
        kind="evidence"
        record={reviewId}
        room={MAX_EVIDENCE_FILES - received}
        isUrgent={received === 0}
        send={(uploadId, fileName) =>
          callOperation('attachEvidence', { reviewId, uploadId, fileName })
        }
      />
      <Muted small>
        Hasta {MAX_EVIDENCE_FILES} fotos o PDF, de {sizeLimitOf('evidence')} cada uno. Cuando estén
        todos, envíe su respuesta.
      </Muted>
      <Form
        initialValues={{ reviewId, stepsSeen, answer: 'send-evidence' as const, text: '' }}
        schema={answerEntrySchema()}
        onSubmit={async (values) => {
          // The answer closes the request, and a file that came after it would be refused.
          if (isUploading)
            throw new Refusal(
              'conflict',
              'Hay archivos que todavía no llegaron. Espérelos o quítelos.',
            );
          await callOperation('answerEntry', values);
          toast('Recibimos su respuesta', 'success');
        }}
      >
        <TextAreaField name="text" label="Mensaje para Auditoría médica" rows={2} optional />
        <FormError />
        <Cluster>
          <SubmitButton variant={received > 0 ? 'primary' : 'secondary'}>
            Enviar mi respuesta
          </SubmitButton>
        </Cluster>
      </Form>
    </Question>
  );
}
