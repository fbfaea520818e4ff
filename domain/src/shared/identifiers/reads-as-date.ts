import { readDay } from '../calendar/days';

/** Such as 20270131, 31012027 or 01312027. */
export function readsAsDate(digits: string): boolean {
  const padded = digits.padStart(8, '0');
  return [
    padded.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3'),
    padded.replace(/^(\d\d)(\d\d)((?:19|20)\d\d)$/, '$3-$2-$1'),
    padded.replace(/^(\d\d)(\d\d)((?:19|20)\d\d)$/, '$3-$1-$2'),
  ].some((day) => readDay(day).ok);
}
