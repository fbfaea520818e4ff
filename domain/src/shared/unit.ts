declare const unit: unique symbol;

/**
 * Marks a text or a number with what it stands for, so that the compiler refuses a month where a day
 * is wanted. The mark is optional: a literal, stored data or the result of arithmetic needs no cast.
 */
export interface Unit<Name extends string> {
  readonly [unit]?: Name;
}
