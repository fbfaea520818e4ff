import { relativesIn } from '@cobijo/domain/cover/family/family-cover';
import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';
import { fullName } from '@cobijo/domain/people/members/records';
import { HOLDER, RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { settings } from '@cobijo/domain/shared/settings';
import { Video } from 'lucide-react';
import { DOCTOR } from '@/content/care';
import { EMERGENCIES } from '@/content/emergencies';
import { consultationLink, linkCarriesCode } from '@/lib/consultation-link';
import { useCarer, useMember } from '@/lib/session/session';
import { telephoneLink } from '@/lib/telephone-link';
import { useToday } from '@/lib/use-today';
import { useInsuredCards } from '@/shared/cards/use-insured-cards';
import { ButtonAnchor, NEW_TAB } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import styles from './care.module.css';
import { NoCover } from './no-cover';

const MINOR = { variant: 'secondary', size: 'sm' } as const;

function Patient({ card: { personId, name, firstName, code } }: { card: InsuredCardData }) {
  const holder = useCarer() ? 'Titular' : 'Usted';
  const relative = useMember().family.find(({ id }) => id === personId);
  return (
    <a href={consultationLink(code)} {...NEW_TAB} className={styles.patient}>
      <span className={styles.initial} aria-hidden>
        {firstName.at(0)}
      </span>
      <span>
        <strong>{name}</strong> {relative ? RELATION_NAMES[relative.relation] : holder}
      </span>
      <span className={styles.call}>
        <Video size={20} />
        Consultar
      </span>
    </a>
  );
}

function Consultation({ cards }: { cards: InsuredCardData[] }) {
  if (consultationLink() === '') {
    const { phone, supportHours } = settings.company;
    return (
      <Notice title="Pida su consulta por teléfono">
        Llámenos al <a href={telephoneLink(phone)}>{phone}</a>. {supportHours}.
      </Notice>
    );
  }
  return (
    <Stack gap={3}>
      {cards.length > 1 ? (
        <>
          <h2>¿Para quién es la consulta?</h2>
          <Stack as="ul" gap={2}>
            {cards.map((card) => (
              <li key={card.personId}>
                <Patient card={card} />
              </li>
            ))}
          </Stack>
        </>
      ) : (
        <ButtonAnchor
          href={consultationLink(cards.find(({ personId }) => personId === HOLDER)?.code)}
          external
          size="lg"
          icon={Video}
        >
          Iniciar una consulta
        </ButtonAnchor>
      )}
      <Muted small>
        Se abre el sitio del prestador
        {linkCarriesCode && ', que recibe el código de la credencial para comprobar la cobertura'}.
      </Muted>
    </Stack>
  );
}

function Apps() {
  const { playStore, appStore } = settings.links;
  if (!playStore && !appStore) return null;
  return (
    <Stack gap={2}>
      <Muted small>{DOCTOR.app}</Muted>
      <Cluster gap={2}>
        <ButtonAnchor href={playStore} external {...MINOR}>
          Google Play
        </ButtonAnchor>
        <ButtonAnchor href={appStore} external {...MINOR}>
          App Store
        </ButtonAnchor>
      </Cluster>
    </Stack>
  );
}

export function DoctorPage() {
  const cards = useInsuredCards().filter(({ isCovered }) => isCovered);
  const pending = relativesIn(useMember(), useToday(), ['pending']);
  const calls = EMERGENCIES.numbers.map(({ number }) => (
    <ButtonAnchor key={number} href={telephoneLink(number)} {...MINOR}>
      Llamar al {number}
    </ButtonAnchor>
  ));
  return (
    <Page title="Médico">
      <PageHeading title="Médico" lead={DOCTOR.lead} />
      {cards.length > 0 ? (
        <Consultation cards={cards} />
      ) : (
        <NoCover title="Las consultas son para quien tiene cobertura" />
      )}
      {pending.map((relative) => (
        <Notice key={relative.id}>
          {fullName(relative)} todavía no tiene cobertura: su ingreso está en revisión.
        </Notice>
      ))}
      <Notice tone="warning" action={calls}>
        {EMERGENCIES.lead}
      </Notice>
      {cards.length > 0 && <Apps />}
    </Page>
  );
}
