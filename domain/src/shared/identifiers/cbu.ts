import { accept, reject, type Reading } from '../reading';
import { weightedSum } from './check-digit';

const BANK_WEIGHTS = [7, 1, 3, 9, 7, 1, 3];
const ACCOUNT_WEIGHTS = [3, 9, 7, 1, 3, 9, 7, 1, 3, 9, 7, 1, 3];

const blockChecks = (block: string, weights: number[]) =>
  (weightedSum(block, weights) + Number(block.at(-1))) % 10 === 0;

/** Reads a bank's CBU or a wallet's CVU, as 22 digits. */
export function readCbu(text: string): Reading<string, 'empty' | 'format' | 'length' | 'checksum'> {
  const cbu = text.replace(/[\s-]/g, '');
  if (cbu === '') return reject('empty');
  // All zeros would pass both check digits.
  if (/\D/.test(cbu) || /^0+$/.test(cbu)) return reject('format');
  if (cbu.length !== 22) return reject('length');
  const checks =
    blockChecks(cbu.slice(0, 8), BANK_WEIGHTS) && blockChecks(cbu.slice(8), ACCOUNT_WEIGHTS);
  return checks ? accept(cbu) : reject('checksum');
}

export const cbuKind = (cbu: string) => (cbu.startsWith('000') ? 'CVU' : 'CBU');
