import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { Printer } from 'lucide-react';
import type { LegalDocument } from '@/content/legal/document';
import { Button } from '@/ui/button';
import { Container, Stack } from '@/ui/layout';
import { Main } from '@/ui/main';
import { Notice } from '@/ui/notice';
import { LegalIndex } from './legal-index';
import styles from './legal-page.module.css';
import { LegalPart } from './legal-part';
import { RichText } from './rich-text';

export function LegalPage({ text }: { text: LegalDocument }) {
  const { brand, company, siteUrl } = settings;
  return (
    <Main title={text.title} className={styles.page}>
      <div className={styles.cover}>
        <Container className={styles.heading}>
          <p className={styles.letterhead}>
            <strong>{brand}</strong> · {company.legalName} · {siteUrl}
          </p>
          <h1>{text.title}</h1>
          <p className={styles.lead}>{text.lead}</p>
          <div className={styles.meta}>
            <p>Última actualización: {formatMonth(text.revisedIn)}</p>
            <Button
              variant="secondary"
              size="sm"
              icon={Printer}
              className={styles.print}
              onClick={() => window.print()}
            >
              Imprimir
            </Button>
          </div>
        </Container>
      </div>
      <Container className={styles.columns}>
        <LegalIndex parts={text.parts} />
        <div className={styles.text}>
          <Stack gap={3} className={styles.notices}>
            {text.notices.map((notice) => (
              <Notice key={notice.title} tone={notice.tone} title={notice.title}>
                <RichText text={notice.text} />
              </Notice>
            ))}
          </Stack>
          {text.parts.map((part) => (
            <LegalPart key={part.id} part={part} />
          ))}
        </div>
      </Container>
    </Main>
  );
}
