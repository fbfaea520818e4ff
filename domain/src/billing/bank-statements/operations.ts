import { array, boolean, number, object } from 'yup';
import type { Centavos } from '../../shared/money';
import type { Reading } from '../../shared/reading';
import {
  noInput,
  day,
  id,
  oneOf,
  optionalId,
  optionalText,
  REQUIRED,
  text,
} from '../../shared/schema/fields';
import { COLUMN_ROLES } from './column-roles';
import { rolesProblem, type Layout } from './layout';
import {
  CREDITS_PER_MATCH,
  FORMER_LIMITS,
  MAX_COLUMN_NAME_LENGTH,
  MAX_COLUMNS,
  MAX_LENGTHS,
  ROWS_PER_APPROVAL,
} from './limits';
import type { Match, Prospect } from './types';

const INVALID = 'Este dato no es válido';

const count = <Value extends number>() =>
  number<Value>()
    .typeError(INVALID)
    .required(REQUIRED)
    .integer(INVALID)
    .min(1, INVALID)
    .max(Number.MAX_SAFE_INTEGER, INVALID);

const formerReading = () =>
  object({
    day: day().required(REQUIRED),
    amount: count<Centavos>(),
    reference: optionalText(MAX_LENGTHS.reference).default(''),
    text: optionalText(MAX_LENGTHS.text).default(''),
    occurrence: count<number>(),
    payers: upTo(FORMER_LIMITS.payers)
      .of(optionalText(FORMER_LIMITS.payerLength).default(''))
      .required(REQUIRED),
    isNewestFirst: boolean().typeError(INVALID).default(false),
  }).typeError(INVALID);

export const credit = () =>
  object({
    day: day().required(REQUIRED),
    amount: count<Centavos>(),
    reference: optionalText(MAX_LENGTHS.reference).default(''),
    text: optionalText(MAX_LENGTHS.text).default(''),
    payer: optionalText(MAX_LENGTHS.payer).default(''),
    occurrence: count<number>(),
    isReferenceShared: boolean().typeError(INVALID).default(false),
    formerly: array(formerReading()).typeError(INVALID).max(FORMER_LIMITS.readings, INVALID),
  }).typeError(INVALID);

const upTo = (max: number) =>
  array().typeError(INVALID).required(REQUIRED).max(max, `Envíe hasta ${max} por vez`);

/** The key of the use that the admin was shown. */
const keyOfUse = () => text(300);

export const matchStatementSchema = () =>
  object({ credits: upTo(CREDITS_PER_MATCH).of(credit()).required(REQUIRED) });

const approveStatementRowsSchema = () =>
  object({
    rows: upTo(ROWS_PER_APPROVAL)
      .of(object({ credit: credit(), memberId: id(), useKey: keyOfUse() }).typeError(INVALID))
      .required(REQUIRED),
  });

const findStatementPayersSchema = () =>
  object({
    credit: credit(),
    search: text(254),
    /** Listed first, however many namesakes there are. */
    memberId: optionalId(),
  });

const settleStatementRowSchema = () =>
  object({ credit: credit(), memberId: id(), useKey: keyOfUse() });

const statementRowSchema = () => object({ credit: credit() });

const saveStatementLayoutSchema = () =>
  object({
    signature: text(MAX_COLUMNS * (MAX_COLUMN_NAME_LENGTH + 1)),
    roles: upTo(MAX_COLUMNS)
      .of(oneOf(COLUMN_ROLES))
      .required(REQUIRED)
      .test('enough', (roles, { createError }) => {
        const message = Array.isArray(roles) ? rolesProblem(roles) : null;
        return message === null || createError({ message });
      }),
  });

export const bankStatementSchemas = {
  listStatementLayouts: noInput,
  saveStatementLayout: saveStatementLayoutSchema,
  matchStatement: matchStatementSchema,
  approveStatementRows: approveStatementRowsSchema,
  findStatementPayers: findStatementPayersSchema,
  settleStatementRow: settleStatementRowSchema,
  setStatementRowAside: statementRowSchema,
  freeStatementRow: statementRowSchema,
};

export interface BankStatementResults {
  listStatementLayouts: Layout[];
  saveStatementLayout: null;
  /** One for each credit, in order. */
  matchStatement: Match[];
  /** For each row, how it now stands or why it failed. */
  approveStatementRows: Reading<Match, string>[];
  findStatementPayers: Prospect[];
  settleStatementRow: Match;
  setStatementRowAside: Match;
  freeStatementRow: null;
}
