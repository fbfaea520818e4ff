import { POLICY_VERSIONS, type Block, type Table } from '@/content/legal/document';
import styles from './blocks.module.css';
import { RichText } from './rich-text';

const items = (texts: string[]) =>
  texts.map((text) => (
    <li key={text}>
      <RichText text={text} />
    </li>
  ));

const FigureTable = ({ caption, columns, rows }: Table) => (
  <table className={styles.table}>
    <caption>{caption}</caption>
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name = '', ...cells]) => (
        <tr key={name}>
          <th scope="row">
            <RichText text={name} />
          </th>
          {cells.map((cell, index) => (
            <td key={index}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

function OneBlock({ block }: { block: Block }) {
  if (typeof block === 'string') {
    return (
      <p>
        <RichText text={block} />
      </p>
    );
  }
  if ('list' in block) return <ul className={styles.list}>{items(block.list)}</ul>;
  if ('steps' in block) return <ol className={styles.list}>{items(block.steps)}</ol>;
  if ('table' in block) return <FigureTable {...block.table} />;
  if ('definitions' in block) {
    return (
      <dl className={styles.definitions}>
        {Object.entries(block.definitions).map(([term, text]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <RichText text={text} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if ('highlight' in block) {
    return (
      <div className={styles.highlight}>
        <Blocks blocks={block.highlight} />
      </div>
    );
  }
  return (
    <div className={styles.version} data-version={block.only}>
      <p className={styles.versionName}>Póliza {POLICY_VERSIONS[block.only].toLowerCase()}</p>
      <Blocks blocks={block.body} />
    </div>
  );
}

export const Blocks = ({ blocks }: { blocks: Block[] }) => (
  <div className={styles.blocks}>
    {blocks.map((block, index) => (
      <OneBlock key={index} block={block} />
    ))}
  </div>
);
