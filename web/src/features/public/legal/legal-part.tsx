import { Link2 } from 'lucide-react';
import { POLICY_VERSIONS, type Article, type Part } from '@/content/legal/document';
import { Blocks } from './blocks';
import styles from './legal-part.module.css';

const VERSION_CHOICES = { both: 'Ambas', ...POLICY_VERSIONS };

/** The style sheet reads the choice, so it works before the script arrives. */
const VersionPicker = () => (
  <fieldset className={styles.picker}>
    <legend>Versión de la póliza</legend>
    {Object.entries(VERSION_CHOICES).map(([value, label]) => (
      <label key={value}>
        <input type="radio" name="version" value={value} defaultChecked={value === 'both'} />
        {label}
      </label>
    ))}
  </fieldset>
);

const LegalArticle = ({ article, label }: { article: Article; label?: string }) => (
  <article id={article.id} className={styles.article}>
    <div className={styles.heading}>
      <h3>
        {label && <span className={styles.label}>{label} </span>}
        {article.title}
      </h3>
      <a
        href={`#${article.id}`}
        className={styles.permalink}
        aria-label={`Enlace a «${article.title}»`}
      >
        <Link2 size={18} />
      </a>
    </div>
    <Blocks blocks={article.body} />
  </article>
);

export const LegalPart = ({ part }: { part: Part }) => (
  <section id={part.id} className={styles.part}>
    <div className={styles.opening}>
      <h2>{part.title}</h2>
      {part.intro && <p>{part.intro}</p>}
      {part.hasVersions && <VersionPicker />}
    </div>
    {part.articles.map((article, index) => (
      <LegalArticle
        key={article.id}
        article={article}
        label={part.numberedAs && `${part.numberedAs} ${index + 1}`}
      />
    ))}
  </section>
);
