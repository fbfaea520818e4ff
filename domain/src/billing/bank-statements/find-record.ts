import { dayOf } from '../../shared/calendar/days';
import { nameKeysIn } from './clues';
import { fingerprintFor, fingerprintsOf, textKey } from './fingerprint';
import type { StatementRow } from './records';
import type { Credit, FormerReading, MatchedMember } from './types';

type Mark = Pick<StatementRow, 'credit' | 'holder' | 'settledAt' | 'settledOn'>;
type Lookup = (fingerprint: string) => Mark | undefined;

/** The places among its equals under which a row may have been recorded. */
const placesOf = ({ payers, occurrence }: FormerReading) =>
  occurrence > payers.length ? [occurrence] : payers.map((_, at) => at + 1);

/**
 * The credit as release 1.0.0 may have dated it from another download, with day and month swapped.
 * A swap to a later day needs none: a payment after the credit already keeps it from the one click.
 */
function swappedReadingsOf(credit: Credit): FormerReading[] {
  const day = credit.day.replace(/-(\d\d)-(\d\d)$/, '-$2-$1');
  if (day >= credit.day) return [];
  const readings = (credit.formerly ?? []).filter((former) => former.day === credit.day);
  return [...readings, { ...credit, payers: [], isNewestFirst: false }].map((each) => ({
    ...each,
    day,
  }));
}

/** Every fingerprint that `recordedFingerprintOf` may ask for. */
export const possibleFingerprintsOf = (credit: Credit): string[] =>
  [
    credit,
    ...[...(credit.formerly ?? []), ...swappedReadingsOf(credit)].flatMap((former) =>
      placesOf(former).map((occurrence) => ({ ...former, occurrence })),
    ),
  ].flatMap((each) => Object.values(fingerprintsOf(each)));

function markAt(former: FormerReading, occurrence: number, lookUp: Lookup) {
  const { byText, byReference } = fingerprintsOf({ ...former, occurrence });
  const shared = lookUp(byReference)?.credit;
  // An erasure leaves a record without its words.
  const fits = shared && (shared.text === '' || textKey(shared) === textKey(former));
  const fingerprint = !lookUp(byText) && fits ? byReference : byText;
  const mark = lookUp(fingerprint);
  return mark ? [{ fingerprint, occurrence, holder: mark.holder }] : [];
}

function isPayer(holder: MatchedMember | null, payer: string): boolean {
  if (!holder || payer === '') return false;
  const names = nameKeysIn(holder.name);
  return payer === holder.cuil || nameKeysIn(payer).some((key) => names.includes(key));
}

/**
 * The record that release 1.0.0 made of this row. It told equal rows apart by their place in the
 * file, which a later download changes. So each record goes to one row: that of the member whom it
 * paid for, or else the one that had its place when the file was shorter.
 */
function formerFingerprintOf(former: FormerReading, lookUp: Lookup): string | undefined {
  const { payers, occurrence, isNewestFirst } = former;
  const marks = placesOf(former).flatMap((place) => markAt(former, place, lookUp));
  if (occurrence > payers.length) return marks[0]?.fingerprint;

  const added = isNewestFirst ? payers.length - (marks.at(-1)?.occurrence ?? 0) : 0;
  const oldestFirst = isNewestFirst ? placesOf(former).reverse() : placesOf(former);
  const given = new Map<number, (typeof marks)[number]>();
  const give = (fits: (mark: (typeof marks)[number], place: number) => boolean) => {
    for (const mark of marks) {
      if ([...given.values()].includes(mark)) continue;
      const place = oldestFirst.find((each) => !given.has(each) && fits(mark, each));
      if (place) given.set(place, mark);
    }
  };
  give(({ holder }, place) => isPayer(holder, payers[place - 1] ?? ''));
  give((mark, place) => place === mark.occurrence + added);
  give(() => true);
  return given.get(occurrence)?.fingerprint;
}

/** The fingerprint under which a credit is recorded, or else the one that it would get. */
export function recordedFingerprintOf(credit: Credit, lookUp: Lookup): string {
  const { byReference, byText } = fingerprintsOf(credit);
  const recorded = { byReference: lookUp(byReference)?.credit, byText: lookUp(byText)?.credit };
  const own = { byReference, byText }[fingerprintFor(credit, recorded)];
  if (lookUp(own)) return own;
  const formers = (credit.formerly ?? []).map((former) => formerFingerprintOf(former, lookUp));
  // What was settled before this money came is a true movement of that other day.
  const settledSince: Lookup = (fingerprint) => {
    const mark = lookUp(fingerprint);
    return mark && !mark.settledOn && dayOf(mark.settledAt) >= credit.day ? mark : undefined;
  };
  const swapped = swappedReadingsOf(credit).map((each) => formerFingerprintOf(each, settledSince));
  return [...formers, ...swapped].find(Boolean) ?? own;
}
