import {
  DECLARATION_FORM,
  type QuestionId,
} from '@cobijo/domain/cover/declarations/declaration-form';

export interface AnswerValues {
  occupation: string;
  height: string;
  weight: string;
  questions: Record<QuestionId, { answer: 'yes' | 'no' | ''; detail: string }>;
}

export const BLANK_ANSWERS: AnswerValues = {
  occupation: '',
  height: '',
  weight: '',
  questions: Object.fromEntries(
    DECLARATION_FORM.questions.map(({ id }) => [id, { answer: '', detail: '' }]),
  ) as AnswerValues['questions'],
};

/** A detail typed under a Sí that then became No is neither judged nor sent. */
export const withoutHiddenDetails = (values: AnswerValues): AnswerValues => ({
  ...values,
  questions: Object.fromEntries(
    Object.entries(values.questions).map(([id, { answer, detail }]) => [
      id,
      { answer, detail: answer === 'yes' ? detail : '' },
    ]),
  ) as AnswerValues['questions'],
});
