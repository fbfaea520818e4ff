import { FEATURE_ART, type FeatureTexts } from '@/content/features';
import styles from './feature-grid.module.css';

const FEATURE_IDS = Object.keys(FEATURE_ART) as (keyof FeatureTexts)[];

export const FeatureGrid = ({ texts }: { texts: FeatureTexts }) => (
  <ul className={styles.grid}>
    {FEATURE_IDS.map((id) => (
      <li key={id}>
        <img src={FEATURE_ART[id]} alt="" width={200} height={150} loading="lazy" />
        <div>
          <h3>{texts[id].title}</h3>
          <p>{texts[id].text}</p>
        </div>
      </li>
    ))}
  </ul>
);
