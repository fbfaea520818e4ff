import { wallClockAt, type Day, type Instant } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import type { SignedForm } from '@cobijo/domain/cover/declarations/answers';
import { dniOf, formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName, type Profile } from '@cobijo/domain/people/members/records';
import { settings } from '@cobijo/domain/shared/settings';
import { renderDeclarationForm } from './render-declaration-form';

type Person = Pick<Profile, 'firstName' | 'lastName' | 'cuil' | 'birthDate'>;

interface SignedDeclaration {
  form: SignedForm;
  /** Always the holder, who also answers for a relative. */
  signer: Person;
  relative?: Person;
  signing: { id: string; day: Day; at: Instant };
}

/** The same form that can be downloaded, filled in with what was answered on screen. */
export function renderSignedDeclaration({ form, signer, relative, signing }: SignedDeclaration) {
  const { occupation, height, weight, questions } = form.answers;
  const person = relative ?? signer;
  const details = DECLARATION_FORM.questions.flatMap(({ id }, index) =>
    questions[id].answer === 'yes' ? [`Pregunta ${index + 1}: ${questions[id].detail ?? ''}`] : [],
  );
  const note =
    `Respondida y firmada electrónicamente por ${fullName(signer)} desde su cuenta de ` +
    `${settings.brand}, el ${formatDay(signing.day)} a las ${wallClockAt(signing.at).time} ` +
    `(hora de Buenos Aires). Identificador: ${signing.id}.`;
  return renderDeclarationForm(
    {
      fullName: fullName(person),
      cuil: formatCuil(person.cuil),
      birthDate: formatDay(person.birthDate),
      occupation,
      height,
      weight,
      questions: Object.fromEntries(
        DECLARATION_FORM.questions.map(({ id }) => [id, questions[id].answer === 'yes']),
      ),
      details: details.join('\n') || 'Ninguna respuesta fue afirmativa.',
      place: form.place,
      date: formatDay(signing.day),
      signature: form.signature,
      signerName: `${fullName(signer)}, DNI ${dniOf(signer.cuil)}`,
    },
    relative ? `${note} ${DECLARATION_FORM.onBehalf}` : note,
  );
}
