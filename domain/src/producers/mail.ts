export type ProducerMail =
  | { template: 'producer-signed-up'; producerId: string; reader: 'producer' | 'company' }
  | { template: 'producer-address'; producerId: string }
  | { template: 'producer-reviewed'; producerId: string; revision: number };

export const producerMailNames: Record<ProducerMail['template'], string> = {
  'producer-signed-up': 'Solicitud de productor',
  'producer-address': 'Confirmación del correo de un productor',
  'producer-reviewed': 'Decisión sobre un productor',
};
