import { CLAIM_NOTICE_DAYS } from '@cobijo/domain/catalogue/policy';
import { settings } from '@cobijo/domain/shared/settings';
import { Mail, Phone, Siren, Smartphone, Video, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { ButtonAnchor, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './account.module.css';

interface UseProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children: ReactNode;
}

const Use = ({ icon: Icon, title, text, children }: UseProps) => (
  <li className={styles.use}>
    <Icon size={24} />
    <Stack gap={2}>
      <h3>{title}</h3>
      <Muted>{text}</Muted>
      <Cluster gap={2}>{children}</Cluster>
    </Stack>
  </li>
);

const MINOR = { variant: 'secondary', size: 'sm' } as const;

export function HowToUse() {
  const { links, emails, insurer } = settings;
  return (
    <Card title="Cómo usar su cobertura">
      <Stack as="ul" gap={5}>
        <Use
          icon={Video}
          title="Consulte a un médico"
          text="Por videollamada y a demanda, con receta digital."
        >
          <ButtonAnchor href={links.consultation} external size="sm">
            Iniciar una consulta
          </ButtonAnchor>
        </Use>
        {(links.playStore || links.appStore) && (
          <Use icon={Smartphone} title="Descargue la app" text="Para atenderse desde su teléfono.">
            <ButtonAnchor href={links.playStore} external {...MINOR}>
              Google Play
            </ButtonAnchor>
            <ButtonAnchor href={links.appStore} external {...MINOR}>
              App Store
            </ButtonAnchor>
          </Use>
        )}
        <Use
          icon={Siren}
          title={`Denuncie un siniestro dentro de los ${CLAIM_NOTICE_DAYS} días`}
          text="Avise de una internación, una fractura o un diagnóstico. Por teléfono o por correo, indique su número de póliza. Fuera de plazo puede perder el beneficio."
        >
          <ButtonLink to={paths.claims} size="sm">
            Avisar en línea
          </ButtonLink>
          <ButtonAnchor href={telephoneLink(insurer.claimsPhone)} icon={Phone} {...MINOR}>
            {insurer.claimsPhone}
          </ButtonAnchor>
          <ButtonAnchor href={`mailto:${emails.claims}`} icon={Mail} {...MINOR}>
            {emails.claims}
          </ButtonAnchor>
        </Use>
      </Stack>
      <Notice>En una emergencia, llame al 107 o&nbsp;al&nbsp;911.</Notice>
    </Card>
  );
}
