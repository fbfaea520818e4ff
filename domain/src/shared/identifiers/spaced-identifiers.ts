// A PDF with wide letter spacing, or a box for each digit, is read as `2 7 - 9 9 2 …`. The gaps
// between its words are lost, so joining every digit would make numbers out of dates and amounts.
import { readsAsDate } from './reads-as-date';

/** Seven or more characters of one line that each stand alone. */
const SPACED_RUN = /(?<!\S)\S(?: \S(?!\S)){6,}/g;

/** Its two dashes say where it starts and ends, whatever stands beside it. */
const DASHED_CUIL = /(?<![\d/.,-])2 ?[0347] ?- ?((?:\d ?){8})- ?\d(?!\d)/g;

const DAY = /(?:[0-2]\d|3[01])\/(?:0\d|1[0-2])\/(?:19|20)\d\d/g;

/** A number with all that clings to it, such as decimals or the rest of a date. */
const WHOLE_NUMBER = /\d+(?:[.,/-]\d+)*/g;

const labelled = (label: string) => new RegExp(`(?:${label})(?:[.:#°_/()-]|n(?:o|ro|um|umero)?)*$`);
const LABEL_REACH = 96;

const KINDS = [
  { word: 'cuil', label: labelled('cui[lt]'), shape: /^\d\d[.-]?\d\d\.?\d{3}\.?\d{3}[.-]?\d$/ },
  {
    word: 'dni',
    label: labelled(String.raw`d\.?n\.?i|documento(?:nacional)?(?:deidentidad)?`),
    shape: /^\d\d?(\.?)\d{3}\1\d{3}$/,
  },
  { word: 'poliza', label: labelled('poliza|p-'), shape: /^\d{9}$/ },
];

const closeUp = (text: string) => text.replace(/\s/g, '');

/** With no label, only a run that is a CUIL from end to end, and could not be a day and an amount. */
const isBareCuil = (run: string) =>
  /^2\d{10}$/.test(run) && !readsAsDate(run.slice(0, 8)) && !readsAsDate(run.slice(3));

function identifiersInRun(run: string, before: string): string[] {
  if (isBareCuil(run)) return [run];
  const undated = run.replace(DAY, '|');
  return [...undated.matchAll(WHOLE_NUMBER)].flatMap(({ 0: number, index }) => {
    const lead = (before + undated.slice(Math.max(0, index - LABEL_REACH), index)).slice(
      -LABEL_REACH,
    );
    const kind = KINDS.find(({ label, shape }) => shape.test(number) && label.test(lead));
    return kind ? [`${kind.word} ${number}`] : [];
  });
}

/** The identifiers that lower-case text spells with spaces inside, each in its ordinary spelling. */
export function spacedIdentifiers(text: string): string[] {
  const before = (index: number) => text.slice(Math.max(0, index - LABEL_REACH), index);
  const dashed = [...text.matchAll(DASHED_CUIL)]
    .filter(({ 0: spelled }) => spelled.includes(' '))
    // After other digits, a day between dashes is part of a range.
    .filter(
      ({ 1: body = '', index }) => !(/\d $/.test(before(index)) && readsAsDate(closeUp(body))),
    )
    .map(({ 0: spelled }) => closeUp(spelled));
  const inRuns = [...text.matchAll(SPACED_RUN)].flatMap(({ 0: run, index }) =>
    identifiersInRun(closeUp(run), closeUp(before(index))),
  );
  return [...dashed, ...inRuns];
}
