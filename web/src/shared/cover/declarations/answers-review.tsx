import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName, type Profile } from '@cobijo/domain/people/members/records';
import { Pencil } from 'lucide-react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import type { AnswerValues } from './answer-values';
import styles from './declaration.module.css';

export type Declarant = Pick<Profile, 'firstName' | 'lastName' | 'cuil' | 'birthDate'>;

interface AnswersReviewProps {
  person: Declarant;
  answers: AnswerValues;
  onEdit: () => void;
}

export const AnswersReview = ({ person, answers, onEdit }: AnswersReviewProps) => (
  <Card
    title="Revise las respuestas"
    action={
      <Button variant="secondary" size="sm" icon={Pencil} onClick={onEdit}>
        Corregir
      </Button>
    }
  >
    <DescriptionList
      layout="grid"
      items={[
        { term: 'Nombre', value: fullName(person) },
        { term: 'CUIL', value: formatCuil(person.cuil) },
        { term: 'Nacimiento', value: formatDay(person.birthDate) },
        { term: 'Ocupación', value: answers.occupation },
        { term: 'Altura', value: `${answers.height} cm` },
        { term: 'Peso', value: `${answers.weight} kg` },
      ]}
    />
    <ol className={styles.review}>
      {DECLARATION_FORM.questions.map(({ id, text }, index) => {
        const { answer, detail } = answers.questions[id];
        const isYes = answer === 'yes';
        return (
          <li key={id}>
            <span>
              {index + 1}. {text}
            </span>
            <Badge tone={isYes ? 'warning' : 'neutral'}>{isYes ? 'Sí' : 'No'}</Badge>
            {isYes && <strong>{detail}</strong>}
          </li>
        );
      })}
    </ol>
  </Card>
);
