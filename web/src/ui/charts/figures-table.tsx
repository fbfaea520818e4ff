import { TableHead } from '../table-head';
import styles from './charts.module.css';

interface FiguresTableProps {
  label: string;
  headings: string[];
  rows: { name: string; cells: string[] }[];
}

/** A chart's exact figures, folded away beneath it. */
export const FiguresTable = ({ label, headings, rows }: FiguresTableProps) => (
  <details className={styles.table}>
    <summary>Ver como tabla</summary>
    <table aria-label={label}>
      <TableHead headings={headings} />
      <tbody>
        {rows.map(({ name, cells }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={headings[at + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);
