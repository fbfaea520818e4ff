import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { textOfStep } from '@cobijo/domain/cover/underwriting/steps';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { EndingAtEntry } from '@/shared/cover/underwriting/ending-at-entry';
import { Quote } from '@/shared/cover/underwriting/review-timeline';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster } from '@/ui/layout';
import { Question, type QuestionProps } from './question';

export function ExclusionProposal({ review, notes }: QuestionProps) {
  const member = useMember();
  const [confirming, setConfirming] = useState<'accept-exclusion' | 'leave' | null>(null);
  const isOwn = isOfHolder(review);
  const stepsSeen = review.steps.length;
  const dialog = confirming && {
    initialValues: {},
    onSubmit: () =>
      callOperation('answerEntry', {
        reviewId: review.id,
        stepsSeen,
        answer: confirming,
        text: '',
      }),
    onClose: () => setConfirming(null),
  };
  return (
    <Question review={review} notes={notes} title="Podemos aceptar el ingreso con esta exclusión">
      <p>
        {isOwn
          ? 'Si la acepta, eso deja de estar cubierto desde ese día, y el resto de su plan y su cuota siguen igual. Si prefiere irse, le devolvemos todo lo que pagó.'
          : 'Si la acepta, su familiar tiene cobertura desde ese día, salvo por eso. Si retira el pedido, su propio plan sigue igual.'}
      </p>
      <Cluster>
        <Button onClick={() => setConfirming('accept-exclusion')}>Aceptar la exclusión</Button>
        <Button variant="secondary" onClick={() => setConfirming('leave')}>
          {isOwn ? 'Irme y recuperar lo pagado' : 'Retirar el pedido'}
        </Button>
      </Cluster>
      {dialog && confirming === 'accept-exclusion' && (
        <FormDialog
          {...dialog}
          title="¿Acepta esta exclusión?"
          submitLabel="Sí, la acepto"
          successMessage="Aceptó la exclusión"
        >
          <Quote>{textOfStep(notes, stepsSeen - 1)}</Quote>
          <p>Rige desde hoy y mientras dure esta póliza. La va a ver en «Qué me cubre hoy».</p>
        </FormDialog>
      )}
      {dialog && confirming === 'leave' && (
        <FormDialog
          {...dialog}
          title={isOwn ? '¿Dar de baja su póliza?' : '¿Retirar el pedido?'}
          submitLabel={isOwn ? 'Sí, darla de baja' : 'Sí, retirarlo'}
          successMessage={isOwn ? 'Su póliza finalizó' : 'Pedido retirado'}
          isDestructive
        >
          {isOwn ? <EndingAtEntry member={member} /> : <p>Su familiar no va a tener cobertura.</p>}
        </FormDialog>
      )}
    </Question>
  );
}
