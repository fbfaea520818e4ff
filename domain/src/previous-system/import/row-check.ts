import type { Schema } from 'yup';
import type { Day } from '../../shared/calendar/days';
import { parseInput } from '../../shared/schema/parse';
import { Refusal } from '../../shared/refusal';
import { quoted, rawTextOf } from './cells';
import type { Columns } from './columns';
import { readImportedDay, type DayKind, type DayRules } from './read-day';
import type { Entry } from './read-table';

/** Gathers what is wrong with one row: the first cause for each column, with the cell's value. */
export class RowCheck<Field extends string> {
  readonly warnings: string[] = [];
  private readonly causes = new Map<string, string>();

  constructor(
    private readonly columns: Columns<Field>,
    readonly cells: Entry<Field>['cells'],
    readonly rules: DayRules,
  ) {}

  get problems() {
    return [...this.causes.values()];
  }

  refuse(field: Field, cause: string): void {
    if (!this.causes.has(field)) this.causes.set(field, this.describe(field, cause));
  }

  warn(field: Field, cause: string): void {
    this.warnings.push(this.describe(field, cause));
  }

  day(field: Field, kind: DayKind): Day {
    const day = readImportedDay(this.cells[field], kind, this.rules);
    if (!day.ok) this.refuse(field, day.error);
    return day.ok ? day.value : '';
  }

  /** The row in its canonical form, or null when anything is wrong with it. */
  parse<Value>(schema: Schema<Value>, draft: object): Value | null {
    try {
      const value = parseInput(schema, draft);
      return this.causes.size === 0 ? value : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const [field, cause] of Object.entries(error.fields)) {
        if (field in this.columns) this.refuse(field as Field, cause);
        else this.causes.set(field, `${cause}.`);
      }
      return null;
    }
  }

  private describe(field: Field, cause: string): string {
    const value = rawTextOf(this.cells[field]) ? ` ${quoted(this.cells[field])}` : '';
    return `${this.columns[field].title}${value}: ${cause}.`;
  }
}
