import type { Ending } from '@cobijo/domain/membership/types';
import { noticeAddressOf } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';

function whoIsTold(member: Member, reason: Ending['reason']): string {
  if (!noticeAddressOf(member)) return 'No tiene correo: avísele por otro medio.';
  if (reason === 'death') return 'Enviamos un aviso con nuestro pésame al correo de la cuenta.';
  return `Avisamos ${member.carer ? `a ${member.carer.firstName}, que administra la póliza,` : 'al titular'} por correo, sin decir la causa.`;
}

/** What an ending does to this member, as sentences for whoever is about to record it. */
export const endingEffects = (member: Member, reason: Ending['reason']) =>
  [
    !!member.familyCuils?.length && 'Su familia pierde la cobertura el mismo día.',
    'Los avisos de pago se detienen ahora.',
    member.debit?.status === 'authorized' &&
      'Pedimos a Mercado Pago que cancele su débito automático.',
    reason === 'death' &&
      !!member.caresFor?.length &&
      'Las pólizas que administra siguen, sin nadie a cargo.',
    whoIsTold(member, reason),
  ]
    .filter(Boolean)
    .join(' ');
