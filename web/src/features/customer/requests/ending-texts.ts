import { WITHDRAWAL_DAYS } from '@cobijo/domain/catalogue/policy';
import { paths } from '@/lib/paths';

export const ENDING_TEXTS = {
  withdrawal: {
    title: 'Botón de Arrepentimiento',
    lead: `Puede dejar sin efecto su contratación dentro de los ${WITHDRAWAL_DAYS} días corridos, sin costo y sin dar motivos. La cobertura termina y le devolvemos todo lo que pagó.`,
    ask: 'Pedir el arrepentimiento',
    confirm: 'Confirmar el arrepentimiento',
    terms: `${paths.terms}#arrepentimiento`,
    other: { question: '¿Ya pasó el plazo?', label: 'Pida la baja', to: paths.cancellation },
  },
  cancellation: {
    title: 'Botón de Baja de Servicio',
    lead: 'Puede darse de baja cuando quiera, sin costo. Enseguida detenemos los avisos de pago y pedimos a Mercado Pago que cancele su débito. La baja rige desde el día 1 del mes siguiente.',
    ask: 'Pedir la baja',
    confirm: 'Confirmar la baja',
    terms: `${paths.terms}#baja`,
    other: {
      question: `¿Contrató hace ${WITHDRAWAL_DAYS} días o menos?`,
      label: 'Arrepiéntase y recupere todo lo pagado',
      to: paths.withdrawal,
    },
  },
};
