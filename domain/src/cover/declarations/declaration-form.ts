import { AAIP_LEGEND } from '../../catalogue/legal/aaip-legend';
import { settings } from '../../shared/settings';

const { company, insurer, emails } = settings;

/**
 * Sample wording, for the insurer to replace. Each declaration on file names the version in force
 * when it was handed in, so change `version` whenever the text changes.
 */
export const DECLARATION_FORM = {
  version: '2026-12-ejemplo',
  /** Printed on every page. Empty it once the insurer has approved the text. */
  sampleNotice: 'Texto de ejemplo, sujeto a la aprobación de la aseguradora',
  title: 'Declaración jurada de salud',
  instructions:
    'Complete este formulario en un lector de PDF, o imprímalo y escanéelo. Fírmelo, guárdelo ' +
    'como PDF y súbalo en el sitio. Todas las respuestas son obligatorias.',
  questions: [
    {
      id: 'heart',
      text: '¿Tiene o tuvo hipertensión, infarto, arritmia u otra enfermedad del corazón o de la circulación?',
    },
    { id: 'cancer', text: '¿Tiene o tuvo cáncer, leucemia, linfoma o algún tumor?' },
    {
      id: 'metabolic',
      text: '¿Tiene o tuvo diabetes, o una enfermedad de la tiroides o de otra glándula?',
    },
    { id: 'lungs', text: '¿Tiene o tuvo asma, EPOC u otra enfermedad respiratoria crónica?' },
    {
      id: 'organs',
      text: '¿Tiene o tuvo una enfermedad de los riñones, del hígado o del aparato digestivo?',
    },
    {
      id: 'neurological',
      text: '¿Tiene o tuvo un accidente cerebrovascular, epilepsia u otra enfermedad neurológica?',
    },
    {
      id: 'bones',
      text: '¿Tiene o tuvo una enfermedad de los huesos, las articulaciones o la columna, o usa una prótesis?',
    },
    { id: 'hospital', text: '¿Tuvo alguna internación o cirugía en los últimos 5 años?' },
    {
      id: 'planned',
      text: '¿Tiene indicada una cirugía, una internación o un trasplante, o espera el resultado de un estudio?',
    },
    { id: 'medication', text: '¿Toma medicación o sigue un tratamiento de forma habitual?' },
    { id: 'tobacco', text: '¿Fuma, o fumó en los últimos 12 meses?' },
    {
      id: 'risk',
      text: '¿Practica un deporte o tiene un trabajo de riesgo (altura, buceo, carreras, armas o explosivos)?',
    },
  ],
  /** On screen, under each question answered Sí. */
  detailHint: 'Diagnóstico o actividad, fecha, tratamiento y estado actual.',
  detailsPrompt:
    'Por cada respuesta afirmativa, indique el número de la pregunta, el diagnóstico o la ' +
    'actividad, la fecha, el tratamiento y su estado actual.',
  notices: [
    {
      title: 'Reticencia (Ley 17.418, artículo 5)',
      paragraphs: [
        'Si usted declara algo falso u omite algo que conoce, aun de buena fe, y ese dato hubiera ' +
          'impedido el contrato o cambiado sus condiciones, el contrato es nulo. La aseguradora ' +
          'tiene 3 meses para impugnarlo desde que lo sabe. Usted puede pedir una copia de esta ' +
          'declaración.',
      ],
    },
    {
      title: 'Protección de sus datos personales (Ley 25.326)',
      paragraphs: [
        `Sus datos de salud son datos sensibles. ${company.legalName}, con domicilio en ` +
          `${company.address}, es responsable de ellos y los comparte con ${insurer.name} solo ` +
          'para evaluar su ingreso y administrar su cobertura. Pueden alojarse en servidores fuera ' +
          'de la Argentina. Usted no está obligado a darlos, pero sin ellos no es posible contratar ' +
          'el plan. Puede pedir verlos, sin cargo cada seis meses, y corregirlos o suprimirlos ' +
          `escribiendo a ${emails.support}.`,
        AAIP_LEGEND,
      ],
    },
  ],
  oath:
    'Declaro bajo juramento que mis respuestas son completas y verdaderas, y que leí los avisos ' +
    'de este formulario.',
  /** Added when the holder answers on screen for a relative. */
  onBehalf:
    'Firma como titular por su familiar, con su consentimiento o como su representante legal.',
} as const;

export type QuestionId = (typeof DECLARATION_FORM.questions)[number]['id'];
