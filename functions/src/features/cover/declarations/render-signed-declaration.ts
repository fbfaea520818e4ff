import { describeSigning, nameWithDni, signerOf } from '@cobijo/domain/cover/declarations/signer';
import { wallClockAt, type Day, type Instant } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import type { SignedForm } from '@cobijo/domain/cover/declarations/answers';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName, type Profile } from '@cobijo/domain/people/members/records';
import { renderDeclarationForm } from './render-declaration-form';

type Person = Pick<Profile, 'firstName' | 'lastName' | 'cuil' | 'birthDate'>;

const FOR_RELATIVE = 'Las respuestas son sobre un familiar del titular.';

interface SignedDeclaration {
  form: SignedForm;
  /** They also answer for a relative. */
  holder: Person;
  /** Set when it comes from a carer's login. */
  carer?: Person | null;
  relative?: Person;
  signing: { id: string; day: Day; at: Instant };
}

/** The same form that can be downloaded, filled in with what was answered on screen. */
export function renderSignedDeclaration({
  form,
  holder,
  carer,
  relative,
  signing,
}: SignedDeclaration) {
  const parties = { holder, carer, signedAs: form.signedAs };
  const signer = signerOf(parties);
  const { occupation, height, weight, questions } = form.answers;
  const person = relative ?? holder;
  const details = DECLARATION_FORM.questions.flatMap(({ id }, index) =>
    questions[id].answer === 'yes' ? [`Pregunta ${index + 1}: ${questions[id].detail ?? ''}`] : [],
  );
  const note =
    `Respondida y firmada electrónicamente por ${describeSigning(parties)}, ` +
    `el ${formatDay(signing.day)} a las ${wallClockAt(signing.at).time} ` +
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
      signerName: nameWithDni(signer),
    },
    relative ? `${note} ${signer === holder ? DECLARATION_FORM.onBehalf : FOR_RELATIVE}` : note,
  );
}
