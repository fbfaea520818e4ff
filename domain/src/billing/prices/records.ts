import type { PriceList } from '../../catalogue/prices';
import type { Path } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

/** `config/prices`. The launch prices apply until it exists. */
export interface PriceConfig extends Stored {
  list: PriceList;
  changedAt: DueMark;
}

export const PRICES_PATH: Path<PriceConfig> = 'config/prices';
