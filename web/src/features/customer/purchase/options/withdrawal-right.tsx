import { WITHDRAWAL_DAYS } from '@cobijo/domain/catalogue/policy';
import { paths } from '@/lib/paths';
import { NEW_TAB } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** It must stand right before paying: a buyer who was not told can withdraw at any time. */
export const WithdrawalRight = () => (
  <Notice title={`Tiene ${WITHDRAWAL_DAYS} días para arrepentirse`}>
    Puede revocar esta contratación dentro de los {WITHDRAWAL_DAYS} días corridos, sin costo, con el
    «Botón de Arrepentimiento». Le devolvemos todo lo que pagó.{' '}
    <a href={`${paths.terms}#arrepentimiento`} {...NEW_TAB}>
      Conozca este derecho
    </a>
    .
  </Notice>
);
