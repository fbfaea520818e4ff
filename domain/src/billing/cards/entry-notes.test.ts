import { expect, test } from 'vitest';
import { notesOn } from './entry-notes';
import type { EntryWithRefunds } from '../ledger/partial-refunds';

test.each([
  ['mp-1-chargeback', 'mp-1', ['Vuelve a contar tras un contracargo: no es un cobro nuevo']],
  ['mp-1', null, []],
  ['transfer-1-2', 'transfer-1', []],
])('the payment %s, which replaces %s, is noted %j', (id, replaces, notes) => {
  expect(notesOn({ kind: 'payment', id, replaces } as EntryWithRefunds)).toEqual(notes);
});
