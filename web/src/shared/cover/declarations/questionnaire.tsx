import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { signedFormSchema, type SignedForm } from '@cobijo/domain/cover/declarations/answers';
import { useState } from 'react';
import { useCarer, useMember } from '@/lib/session/session';
import { forgetUnsavedAnswers, readUnsavedAnswers } from '@/lib/unsaved-answers';
import { Stack } from '@/ui/layout';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { BLANK_ANSWERS, withoutHiddenDetails, type AnswerValues } from './answer-values';
import { AnswersForm } from './answers-form';
import { AnswersReview, type Declarant } from './answers-review';
import { SignatureForm, type SignatureValues } from './signature-form';

interface QuestionnaireProps {
  /** Whom it is about, if not the holder. */
  relative?: Declarant;
  /** `requestId` stays the same for as long as the answers do, so a retry is a repeat. */
  send: (form: SignedForm, requestId: string) => Promise<unknown>;
  onSent: () => void;
}

/** The sworn health declaration on screen: answer, review, and sign by typed name. */
export function Questionnaire({ relative, send, onSent }: QuestionnaireProps) {
  const member = useMember();
  const caredFor = useCarer() && member;
  const memoryName = `${member.id}:answers:${(relative ?? member).cuil}`;
  const [reviewed, setReviewed] = useState<{ answers: AnswerValues; id: string } | null>(null);
  const ref = useFocusOnChange<HTMLDivElement>(reviewed === null);

  async function sign({ answers, id }: NonNullable<typeof reviewed>, values: SignatureValues) {
    const formVersion = DECLARATION_FORM.version;
    await send(signedFormSchema().cast({ ...values, answers, formVersion }), id);
    forgetUnsavedAnswers();
    onSent();
  }

  return (
    <div ref={ref}>
      {reviewed ? (
        <Stack>
          <AnswersReview
            person={relative ?? member}
            answers={reviewed.answers}
            onEdit={() => setReviewed(null)}
          />
          <SignatureForm isForRelative={!!relative} onSign={(values) => sign(reviewed, values)} />
        </Stack>
      ) : (
        <AnswersForm
          memoryName={memoryName}
          relativeName={(relative ?? caredFor)?.firstName}
          initialValues={
            (readUnsavedAnswers(memoryName) as AnswerValues | undefined) ?? BLANK_ANSWERS
          }
          onDone={(values) =>
            setReviewed({ answers: withoutHiddenDetails(values), id: crypto.randomUUID() })
          }
        />
      )}
    </div>
  );
}
