import { ValidationError, type Schema } from 'yup';
import { Refusal } from '../refusal';

const MAX_DEPTH = 8;

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** yup throws on a key such as `constructor` or `toString`, which it takes for its own. */
const hasPlainKeys = (value: unknown, depth = 0): boolean =>
  !isObject(value) ||
  (depth < MAX_DEPTH &&
    Object.entries(value).every(
      ([key, inner]) => !(key in Object.prototype) && hasPlainKeys(inner, depth + 1),
    ));

/** Casts input to its canonical form, dropping unknown fields, or refuses it field by field. */
export function parseInput<Value>(schema: Schema<Value>, input: unknown): Value {
  if (!isObject(input) || Array.isArray(input) || !hasPlainKeys(input)) {
    throw new Refusal('invalid', 'Los datos enviados no tienen el formato esperado.');
  }
  try {
    return schema.validateSync(input, { abortEarly: false, stripUnknown: true });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const fields: Record<string, string> = {};
    for (const { path = '', type, message } of error.inner) {
      // yup words a null in English.
      fields[path] ??= type === 'nullable' ? 'Este dato no es válido' : message;
    }
    throw new Refusal('invalid', Object.values(fields)[0] ?? error.message, fields);
  }
}
