import { settings } from '@cobijo/domain/shared/settings';
import phone from '@/content/art/phone.svg';
import { APP } from '@/content/home';
import { NEW_TAB } from '@/ui/button';
import { Container } from '@/ui/layout';
import { SectionHeading } from '@/ui/section-heading';
import styles from './app-promotion.module.css';

const STORES = [
  {
    name: 'App Store',
    href: settings.links.appStore,
    drawing: 'M14 3 5 20M10 3l9 17M3 15h10m3.5 0H21',
  },
  {
    name: 'Google Play',
    href: settings.links.playStore,
    drawing: 'M5 3v18l16-9zM5 3l11 11.8M5 21 16 9.2',
  },
].filter(({ href }) => href);

export const AppPromotion = () =>
  STORES.length > 0 && (
    <section aria-label={APP.eyebrow} className={styles.band}>
      <Container className={styles.columns}>
        <div className={styles.words}>
          <SectionHeading align="start" {...APP} />
          <div className={styles.stores}>
            {STORES.map(({ name, href, drawing }) => (
              <a key={name} href={href} {...NEW_TAB}>
                <svg viewBox="0 0 24 24" aria-hidden>
                  <path d={drawing} />
                </svg>
                <span>
                  {APP.storePrefix} <strong>{name}</strong>
                </span>
              </a>
            ))}
          </div>
        </div>
        <img src={phone} alt="" width={440} height={420} loading="lazy" />
      </Container>
    </section>
  );
