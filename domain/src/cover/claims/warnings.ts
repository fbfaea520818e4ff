import { CLAIM_NOTICE_DAYS, HOSPITAL_STAY } from '../../catalogue/policy';
import type { Day } from '../../shared/calendar/days';
import type { HouseholdHistory } from '../cover-on-day';
import type { ArticleId } from './articles';
import { isLateNotice } from './clocks';
import { conditionChecks } from './conditions';
import { footingOf } from './footing';
import { dayCount } from './labels';
import type { ClaimFacts } from './records';

export interface ReportWarning {
  /** With `late`, the form also asks for `lateReason`. */
  kind: 'late' | 'cover' | 'waiting' | 'condition';
  text: string;
  article: ArticleId;
}

const STILL_TAKEN = 'Puede denunciarlo igual: una persona va a revisar su caso.';

/** What a member should know before reporting. None of it stops a report. */
export function reportWarnings(
  history: HouseholdHistory,
  facts: ClaimFacts,
  today: Day,
): ReportWarning[] {
  const isShortSoFar = facts.benefit === 'daily-allowance' && !facts.dischargedOn;
  const conditions = conditionChecks({ ...facts, reportedOn: today, today, earlier: [] });
  const warnings = [...footingOf(history, facts).checks, ...conditions]
    .filter(({ outcome }) => outcome === 'failed')
    .map(({ id, detail, article }): ReportWarning => {
      if (id === 'cover' || id === 'waiting')
        return {
          kind: id,
          article,
          text: `Es posible que no corresponda un pago. ${detail} ${STILL_TAKEN}`,
        };
      const text = isShortSoFar
        ? `Hace bien en avisar ahora. Si la internación llega a ${dayCount(HOSPITAL_STAY.firstPaidDay)}, se paga desde el primero.`
        : `${detail} ${STILL_TAKEN}`;
      return { kind: 'condition', article, text };
    });
  if (!isLateNotice(facts.eventOn, today)) return warnings;
  const text = `Pasaron más de ${dayCount(CLAIM_NOTICE_DAYS)}, que es el plazo para avisar. Cuéntenos por qué: si no pudo hacerlo antes, no pierde su derecho.`;
  return [...warnings, { kind: 'late', article: 'denuncia-tardia', text }];
}
