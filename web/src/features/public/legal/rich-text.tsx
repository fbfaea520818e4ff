import { Link } from 'react-router-dom';

const MARKUP = /(\*\*.+?\*\*|\[[^\]]+\]\([^)]+\))/;
const BOLD = /^\*\*(.+)\*\*$/;
const LINK = /^\[(.+)\]\((.+)\)$/;

/** Keeps a law's or an article's number on the line of the word before it. */
const bindNumbers = (text: string) => text.replace(/(N°|artículo) (?=\d)/g, '$1\u00a0');

function Span({ text }: { text: string }) {
  const [, bold] = BOLD.exec(text) ?? [];
  if (bold) return <strong>{bold}</strong>;
  const [, label, address] = LINK.exec(text) ?? [];
  if (!address) return text;
  return address.startsWith('/') ? (
    <Link to={address}>{label}</Link>
  ) : (
    <a href={address}>{label}</a>
  );
}

/** Renders the two marks that legal text may carry: bold and links. */
export const RichText = ({ text }: { text: string }) =>
  bindNumbers(text)
    .split(MARKUP)
    .map((span, index) => <Span key={index} text={span} />);
