import { chargebackIdOf } from './ledger-ids';
import { describePartialRefunds, type EntryWithRefunds } from '../ledger/partial-refunds';

const isWonBack = (entry: EntryWithRefunds) =>
  entry.kind === 'payment' && !!entry.replaces && entry.id === chargebackIdOf(entry.replaces);

/** The lines beside an entry in a history. Without one, money won back would read as a second charge. */
export const notesOn = (entry: EntryWithRefunds): string[] => [
  ...(isWonBack(entry) ? ['Vuelve a contar tras un contracargo: no es un cobro nuevo'] : []),
  ...describePartialRefunds(entry),
];
