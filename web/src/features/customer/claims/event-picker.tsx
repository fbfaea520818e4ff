import { CLAIM_BENEFITS, CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import type { ClaimBenefit } from '@cobijo/domain/cover/claims/records';
import {
  Accessibility,
  Baby,
  BedDouble,
  Bone,
  ChevronRight,
  HandHeart,
  HeartPulse,
  Hospital,
  Microscope,
  Pill,
  Stethoscope,
  type LucideIcon,
} from 'lucide-react';
import { useEffect } from 'react';
import { prefetch } from '@/lib/lazy-screen';
import { useStartReport } from '@/shared/cover/claims/report-draft';
import { useWhose } from '@/ui/account-owner';
import { Columns, Muted, Stack } from '@/ui/layout';
import styles from './claims.module.css';
import { useEventPhrase } from './parts/use-event-phrase';

const ICONS: Partial<Record<ClaimBenefit, LucideIcon>> = {
  'daily-allowance': BedDouble,
  'serious-illness': Stethoscope,
  fracture: Bone,
  transplant: HeartPulse,
  prostheses: Accessibility,
  newborn: Baby,
  'long-term-care': HandHeart,
  oncology: Pill,
  histocompatibility: Microscope,
};

const EVENTS = CLAIM_BENEFITS.filter((benefit) => !CLAIM_TYPES[benefit].caseOf);

export function EventPicker() {
  const startReport = useStartReport();
  const whose = useWhose();
  const phraseOf = useEventPhrase();
  // A hospital's connection may be gone by the time that they choose.
  useEffect(() => prefetch(() => import('./report/report-page')), []);
  return (
    <Stack as="section" gap={3} aria-label="Denunciar un siniestro">
      <div>
        <h2>{whose('¿Qué pasó', '¿Qué le pasó a')}?</h2>
        <Muted>Elija lo que le ocurrió {whose('a usted', 'a')} o a un familiar asegurado.</Muted>
      </div>
      <Columns as="ul" gap={2} className={styles.events}>
        {EVENTS.map((benefit) => {
          const Icon = ICONS[benefit] ?? Hospital;
          return (
            <li key={benefit}>
              <button
                type="button"
                className={styles.tile}
                onClick={() => startReport({ benefit })}
              >
                <Icon size={24} />
                <strong>{phraseOf(benefit)}</strong>
                <ChevronRight size={20} />
              </button>
            </li>
          );
        })}
      </Columns>
    </Stack>
  );
}
