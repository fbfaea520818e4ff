import { checklistOf } from '@cobijo/domain/cover/claims/checklist';
import { nextStepOf, type NextStep } from '@cobijo/domain/cover/claims/next-step';
import { memberMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { ArticleLink } from '../parts/links';
import type { CardProps } from './claim-dialogs';
import styles from './claim.module.css';
import { goToDocuments } from './documents-card';

const TURNS = { member: 'Le toca a usted', us: 'Nos toca a nosotros', nobody: 'Resultado' };

const ACTIONS: Record<NonNullable<NextStep['action']>, string> = {
  proof: 'Agregar lo que falta',
  documents: 'Agregar documentos',
  'late-reason': 'Contar el motivo',
  payee: 'Indicar la cuenta',
  discharge: 'Informar el alta',
};

const DECISIONS = [
  'accepted',
  'amount-set',
  'closed',
  'rejected',
  'second-look-upheld',
  'payment-cancelled',
];

/** What the reviewer wrote about where the claim now stands. */
function reviewersWords({ status, steps, payee }: Claim, { action }: NextStep) {
  if (status === 'withdrawn') return undefined;
  const kinds =
    action === 'proof'
      ? ['proof-requested']
      : action === 'payee' && payee?.approval === 'refused'
        ? ['payee-refused']
        : DECISIONS;
  return steps.findLast(({ kind }) => kinds.includes(kind));
}

export function NextStepCard({ claim, onOpen }: CardProps) {
  const today = useToday();
  const next = nextStepOf(claim, today);
  const { turn, action, title, text } = next;
  const words = reviewersWords(claim, next);
  const requested = checklistOf(claim, today).filter(({ isRequested }) => isRequested);
  const may = memberMay(claim);
  const isOver = turn === 'nobody';
  const minor = { variant: isOver ? 'secondary' : 'ghost', className: styles.minor } as const;
  return (
    <section aria-label="Qué sigue">
      <Card
        tone={isOver ? (claim.status === 'paid' ? 'soft' : 'plain') : 'brand'}
        className={isOver ? undefined : styles.onBrand}
      >
        <Stack gap={2} aria-live="polite">
          <p className={styles.turn}>{TURNS[turn]}</p>
          <h2>{title}</h2>
          <p>{text}</p>
          {requested.length > 0 && (
            <p>
              <strong>Falta: {requested.map(({ name }) => name).join('; ')}.</strong>
            </p>
          )}
          {words && (words.text ?? words.article) && (
            <blockquote className={styles.words}>
              <Muted small>Del equipo médico, el {formatDay(words.on)}</Muted>
              {words.text && <p>{words.text}</p>}
              {words.article && <ArticleLink id={words.article} />}
            </blockquote>
          )}
        </Stack>
        <Cluster gap={2} className={styles.actions}>
          {action && (
            <Button
              variant="light"
              onClick={() =>
                action === 'proof' || action === 'documents' ? goToDocuments() : onOpen(action)
              }
            >
              {ACTIONS[action]}
            </Button>
          )}
          {action === 'proof' && (
            <Button {...minor} onClick={() => onOpen('answer')}>
              Responder por escrito
            </Button>
          )}
          {may.reportDischarge && action !== 'discharge' && (
            <Button {...minor} onClick={() => onOpen('discharge')}>
              {claim.benefit === 'long-term-care' ? 'Ya no necesita ayuda' : ACTIONS.discharge}
            </Button>
          )}
          {may.askSecondLook && (
            <Button {...minor} onClick={() => onOpen('second-look')}>
              Pedir una segunda revisión
            </Button>
          )}
        </Cluster>
      </Card>
    </section>
  );
}
