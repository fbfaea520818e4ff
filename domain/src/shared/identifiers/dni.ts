// Apart from the CUIL's rules, because the home page needs this and not those.
import { accept, reject, type Reading } from '../reading';

export function readDni(text: string): Reading<string, 'empty' | 'format'> {
  const dni = text.replace(/[\s.]/g, '').replace(/^0+/, '');
  if (dni === '') return reject('empty');
  return /^\d{7,8}$/.test(dni) ? accept(dni) : reject('format');
}
