import { CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import type { ClaimBenefit } from '@cobijo/domain/cover/claims/records';
import { useCarer } from '@/lib/session/session';

/** In place of the phrases in the first person, for a carer. */
const ABOUT_ANOTHER: Partial<Record<ClaimBenefit, string>> = {
  'daily-allowance': 'Tuvo una internación',
  surgery: 'Tuvo una operación',
  'serious-illness': 'Le diagnosticaron una enfermedad grave',
  fracture: 'Se fracturó un hueso',
  transplant: 'Le hicieron un trasplante',
  prostheses: 'Le colocaron una prótesis o una órtesis',
  newborn: 'Internaron a su bebé recién nacido',
  'long-term-care': 'Necesita ayuda para la vida diaria',
  oncology: 'Le indicaron drogas oncológicas',
  histocompatibility: 'Le hicieron un estudio de histocompatibilidad',
};

export function useEventPhrase() {
  const isForCarer = useCarer() !== null;
  return (benefit: ClaimBenefit) =>
    (isForCarer && ABOUT_ANOTHER[benefit]) || CLAIM_TYPES[benefit].phrase;
}
