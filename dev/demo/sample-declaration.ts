import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { renderDeclarationForm } from '@cobijo/functions/features/cover/declarations/render-declaration-form';

/** The declaration form, filled in for an invented person. */
export const sampleDeclaration = (): Promise<Uint8Array> =>
  renderDeclarationForm({
    fullName: 'Persona de Ejemplo (datos ficticios)',
    // Any buyer can hand it in, so it names no number.
    cuil: 'Sin número (ejemplo)',
    birthDate: '01/03/1985',
    occupation: 'Diseñadora',
    height: '165',
    weight: '62',
    questions: Object.fromEntries(
      DECLARATION_FORM.questions.map(({ id }) => [id, id === 'hospital']),
    ),
    details:
      'DECLARACIÓN DE EJEMPLO: no corresponde a ninguna persona real.\n' +
      'Pregunta 8: cirugía de apéndice en 2024, con dos días de internación. Alta sin secuelas.',
    place: 'Ciudad Autónoma de Buenos Aires',
    date: '01/12/2026',
    signature: 'Ejemplo sin validez',
    signerName: 'Persona de Ejemplo',
  });
