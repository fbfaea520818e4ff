import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { answersSchema } from '@cobijo/domain/cover/declarations/answers';
import { ArrowRight } from 'lucide-react';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { Muted } from '@/ui/layout';
import type { AnswerValues } from './answer-values';
import styles from './declaration.module.css';
import { Question } from './question';
import { KeepUnsavedAnswers } from './unsaved-guard';

const SCHEMA = answersSchema();
const { questions, sampleNotice } = DECLARATION_FORM;

interface AnswersFormProps {
  memoryName: string;
  /** The relative whom the questions are about, if not the holder. */
  relativeName?: string;
  initialValues: AnswerValues;
  onDone: (values: AnswerValues) => void;
}

export const AnswersForm = ({
  memoryName,
  relativeName,
  initialValues,
  onDone,
}: AnswersFormProps) => (
  <Form
    initialValues={initialValues}
    schema={SCHEMA}
    onSubmit={(values) => Promise.resolve(values).then(onDone)}
  >
    {({ values }) => (
      <>
        <KeepUnsavedAnswers name={memoryName} />
        <Card title={relativeName ? `Sobre ${relativeName}` : 'Sobre usted'}>
          <TextField
            name="occupation"
            label="Ocupación"
            hint={relativeName && 'Si no trabaja, escriba «estudiante» o «ninguna».'}
            autoComplete="off"
          />
          <div className={styles.pair}>
            <TextField name="height" label="Altura (cm)" inputMode="numeric" autoComplete="off" />
            <TextField name="weight" label="Peso (kg)" inputMode="decimal" autoComplete="off" />
          </div>
        </Card>
        <Card title={relativeName ? `La salud de ${relativeName}` : 'Su salud'}>
          <Muted>Responda con la verdad: un dato falso u omitido puede anular la cobertura.</Muted>
          <ol className={styles.questions}>
            {questions.map((question, index) => (
              <Question key={question.id} {...question} number={index + 1} />
            ))}
          </ol>
          <Muted small>
            Respondió {Object.values(values.questions).filter(({ answer }) => answer).length} de{' '}
            {questions.length}. {sampleNotice}
          </Muted>
          <SubmitButton size="lg" block iconAfter={ArrowRight}>
            Revisar las respuestas
          </SubmitButton>
        </Card>
      </>
    )}
  </Form>
);
