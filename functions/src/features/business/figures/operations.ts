import type { figureSchemas } from '@cobijo/domain/business/figures/operations';
import type { Operations } from '../../../platform/operation';
import { recountFigures } from './recount-figures';

export const figureOperations: Operations<typeof figureSchemas> = { recountFigures };
