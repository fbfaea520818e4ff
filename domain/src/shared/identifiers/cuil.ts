import { accept, reject, type Reading } from '../reading';
import { weightedSum } from './check-digit';

export type CuilError = 'empty' | 'format' | 'length' | 'prefix' | 'company' | 'checksum';

const WEIGHTS = [5, 4, 3, 2, 7, 6, 5, 4, 3, 2];
const PERSON_PREFIXES = ['20', '23', '24', '27'];
const COMPANY_PREFIXES = ['30', '33', '34'];
const SEPARATORS = /[\s/_\u2010-\u2015\u2212-]+/;

/** 10 means that no digit fits: such a person is given prefix 23 instead. */
export const cuilCheckDigit = (firstTen: string) =>
  (11 - (weightedSum(firstTen, WEIGHTS) % 11)) % 11;

/** Reads a person's CUIL in any ordinary spelling, as 11 digits. */
export function readCuil(text: string): Reading<string, CuilError> {
  const groups = text.replaceAll('.', '').split(SEPARATORS).filter(Boolean);
  if (groups.length === 0) return reject('empty');
  // Only three groups show where the DNI starts, so only then is a short one padded.
  const hasShortDni = groups.map((group) => group.length).join() === '2,7,1';
  const cuil = groups.map((group, at) => (hasShortDni && at === 1 ? `0${group}` : group)).join('');
  if (/\D/.test(cuil)) return reject('format');
  if (cuil.length !== 11) return reject('length');
  if (COMPANY_PREFIXES.includes(cuil.slice(0, 2))) return reject('company');
  if (!PERSON_PREFIXES.includes(cuil.slice(0, 2))) return reject('prefix');
  return cuilCheckDigit(cuil) === Number(cuil[10]) ? accept(cuil) : reject('checksum');
}

/** Reads a company's CUIT, or the CUIL of a person who trades under their own name. */
export function readCuit(text: string): Reading<string, CuilError> {
  const personal = readCuil(text);
  if (personal.ok || personal.error !== 'company') return personal;
  const cuit = text.replace(/\D/g, '');
  const checks = cuit.length === 11 && cuilCheckDigit(cuit) === Number(cuit[10]);
  return checks ? accept(cuit) : reject('checksum');
}

export const formatCuil = (cuil: string) => cuil.replace(/^(\d{2})(\d{8})(\d)$/, '$1-$2-$3');

export const formatDni = (dni: string) => dni.replace(/\B(?=(\d{3})+$)/g, '.');

export const dniOf = (cuil: string) => cuil.slice(2, 10).replace(/^0+/, '');

/** Every valid CUIL that a person with this DNI could have. */
export const cuilsOfDni = (dni: string) =>
  PERSON_PREFIXES.map((prefix) => prefix + dni.padStart(8, '0'))
    .map((firstTen) => `${firstTen}${cuilCheckDigit(firstTen)}`)
    .filter((cuil) => cuil.length === 11);
