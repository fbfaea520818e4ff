import { urgencyOf } from '@cobijo/domain/people/work/item';
import type { WorkMail } from '@cobijo/domain/people/work/mail';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Fact } from '../../../platform/mail/letter';
import type { Template, Templates } from '../../../platform/mail/template';
import { dueWorkOf } from './due-work';

const counted = (count: number, [one, many]: readonly [string, string]) =>
  `${count.toLocaleString('es-AR')} ${count === 1 ? one : many}`;

const sentence = new Intl.ListFormat('es');

/** Counts alone. A name beside a kind of work could tell of someone's health. */
const tallyOf = (items: WorkItem[]) =>
  sentence.format(
    Object.entries(WORK_KINDS).flatMap(([name, { names }]) => {
      const count = items.filter(({ kind }) => kind === name).length;
      return count > 0 ? [counted(count, names)] : [];
    }),
  );

const URGENCIES = [
  { urgency: 'overdue', label: 'Fuera de plazo', names: ['caso vencido', 'casos vencidos'] },
  { urgency: 'today', label: 'Para hoy', names: ['caso que vence hoy', 'casos que vencen hoy'] },
] as const;

const workDue: Template<'work-due'> = async (context, { uid, day }) => {
  // One that could not leave on its day would arrive along with the next.
  const items = day === context.today ? await dueWorkOf(context, uid) : [];
  const groups = URGENCIES.map((group) => ({
    ...group,
    due: items.filter((item) => urgencyOf(item, day) === group.urgency),
  })).filter(({ due }) => due.length > 0);
  if (groups.length === 0) return null;
  const summary = `Tiene ${sentence.format(groups.map(({ due, names }) => counted(due.length, names)))}`;
  return {
    subject: summary,
    heading: `Sus vencimientos del ${formatLongDay(day)}`,
    paragraphs: [`${summary}. Su cola de trabajo empieza por lo más urgente.`],
    facts: [{ rows: groups.map(({ label, due }): Fact => [label, tallyOf(due)]) }],
    button: { label: 'Abrir mi cola de trabajo', url: context.siteUrl + siteRoutes.admin },
    notes: [
      'Este aviso sale una vez por día, y solo cuando tiene algo vencido o por vencer ese día.',
    ],
  };
};

export const workTemplates: Templates<WorkMail> = { 'work-due': workDue };
