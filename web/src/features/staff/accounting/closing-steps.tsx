import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { ArrowRight, Lock } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { paths } from '@/lib/paths';
import { Button, ButtonLink } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { focusLandmark } from '@/ui/use-focus-on-change';
import styles from './accounting.module.css';
import { CloseMonthDialog } from './close-month-dialog';
import { MonthFiles } from './month-files';
import { SettlementWarnings } from './settlement-warnings';
import { Step } from './step';
import { UnsettledList } from './unsettled-list';
import { useClosingPreview } from './use-closing-preview';

const TITLES = {
  review: 'Revise lo pendiente',
  close: 'Cierre el mes',
  files: 'Descargue los tres archivos',
  pay: 'Pague',
};

const WHAT_TO_PAY =
  'Las comisiones y la rendición del mes se suman a los siniestros y los reintegros por pagar.';

function BeforeClosing({ month }: { month: Month }) {
  const live = useClosingPreview(month);
  const preview = dataOf(live);
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Step
        number={1}
        title={TITLES.review}
        state={preview?.unsettled.length === 0 ? 'done' : 'now'}
      >
        <LiveView live={live}>
          {({ unsettled }) =>
            unsettled.length === 0 ? (
              <Muted>No hay nada pendiente.</Muted>
            ) : (
              <>
                <Muted>Conviene resolverlo antes, pero no impide cerrar.</Muted>
                <UnsettledList month={month} unsettled={unsettled} />
              </>
            )
          }
        </LiveView>
      </Step>
      <Step number={2} title={TITLES.close} state="now">
        <Muted>
          Fija sus cifras, y prepara las liquidaciones de la aseguradora y de los productores.
        </Muted>
        {preview && <SettlementWarnings {...preview.remittances} />}
        {preview?.problem && <Notice tone="warning">{preview.problem}</Notice>}
        <Cluster>
          <Button
            icon={Lock}
            disabled={!preview || !!preview.problem}
            onClick={() => setIsAsking(true)}
          >
            Cerrar {formatMonth(month)}
          </Button>
        </Cluster>
        {isAsking && preview && (
          <CloseMonthDialog month={month} preview={preview} onClose={() => setIsAsking(false)} />
        )}
      </Step>
      <Step number={3} title={TITLES.files} state="later">
        <Muted>
          El libro diario para el contador, y los movimientos y la liquidación para la aseguradora.
        </Muted>
      </Step>
      <Step number={4} title={TITLES.pay} state="later">
        <Muted>{WHAT_TO_PAY}</Muted>
      </Step>
    </>
  );
}

function AfterClosing({ closed: { month, closedOn, isFinished } }: { closed: ClosedMonth }) {
  return (
    <>
      <Step number={1} title={TITLES.review} state="done">
        <Muted>Lo que se resuelva de ahora en más va al mes abierto.</Muted>
      </Step>
      <Step number={2} title={TITLES.close} state="done">
        <Muted>Se cerró el {formatDay(closedOn)}.</Muted>
      </Step>
      <Step number={3} title={TITLES.files} state="now">
        <MonthFiles month={month} isFinished={isFinished} />
      </Step>
      <Step number={4} title={TITLES.pay} state={isFinished ? 'now' : 'later'}>
        <Muted>{WHAT_TO_PAY}</Muted>
        {isFinished && (
          <Cluster>
            <ButtonLink to={paths.adminPayouts} iconAfter={ArrowRight}>
              Ir a Egresos
            </ButtonLink>
          </Cluster>
        )}
      </Step>
    </>
  );
}

/** The month-end routine, for a month that has ended. */
export function ClosingSteps({ month, closed }: { month: Month; closed: ClosedMonth | null }) {
  const list = useRef<HTMLOListElement>(null);
  const wasOpen = useRef(!closed);
  // The button that closed it has left, so the keyboard goes on to the next step.
  useEffect(() => {
    if (closed && wasOpen.current)
      focusLandmark(list.current?.querySelector<HTMLElement>('[data-state=now] h2'));
    wasOpen.current = !closed;
  }, [closed]);
  return (
    <ol ref={list} className={styles.steps} aria-label="Pasos del cierre">
      {closed ? <AfterClosing closed={closed} /> : <BeforeClosing month={month} />}
    </ol>
  );
}
