import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Verification } from '@cobijo/domain/cover/verification/verification';
import { COVERED_THROUGH } from '@cobijo/domain/membership/cover-dates';
import { Check, X } from 'lucide-react';
import { DescriptionList } from '@/ui/description-list';
import { Muted, Stack } from '@/ui/layout';
import { ResultPanel } from './result-panel';
import styles from './verification.module.css';

const COVERED = {
  banner: { tone: 'covered', icon: Check, title: 'Tiene cobertura hoy' },
  advice: 'Compare el nombre y los últimos números del DNI con el documento de la persona.',
} as const;

const UNCOVERED = {
  banner: { tone: 'uncovered', icon: X, title: 'No tiene cobertura hoy' },
  advice: 'Este resultado prevalece sobre cualquier certificado o credencial que le presenten.',
} as const;

export function CertificateStatus({
  verification,
  time,
}: {
  verification: Verification;
  time: string;
}) {
  const { isCovered, checkedOn, name, maskedDni, plan, dates, coveredThrough, family } =
    verification;
  const words = isCovered ? COVERED : UNCOVERED;
  return (
    <ResultPanel {...words.banner} lead={`Consultado el ${formatDay(checkedOn)} a las ${time}`}>
      <DescriptionList
        items={[
          { term: 'Nombre', value: name },
          { term: 'DNI', value: maskedDni },
          ...(plan ? [{ term: 'Plan', value: plan }] : []),
          ...(dates && coveredThrough
            ? [
                { term: 'Cubierto desde', value: formatDay(dates.from) },
                { term: COVERED_THROUGH, value: formatDay(coveredThrough) },
              ]
            : []),
        ]}
      />
      {family && (
        <Stack gap={3} className={styles.family}>
          <h2>Familiares con cobertura hoy</h2>
          <Stack as="ul" gap={3}>
            {family.map((relative) => (
              <li key={relative.name + relative.maskedDni}>
                <strong>{relative.name}</strong>
                <Muted small>
                  DNI {relative.maskedDni} · Ingresó el {formatDay(relative.since)}
                </Muted>
              </li>
            ))}
          </Stack>
        </Stack>
      )}
      <Muted small>{words.advice}</Muted>
    </ResultPanel>
  );
}
