import { noInput } from '../../shared/schema/fields';

export const figureSchemas = { recountFigures: noInput };

export interface FigureResults {
  /** False when there were too many members for one call, or a month was being closed. The job then finishes the count. */
  recountFigures: { isDone: boolean };
}
