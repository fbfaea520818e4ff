import { WAITING_PERIODS } from '@cobijo/domain/catalogue/policy';
import { ARTICLE_TITLES } from '@cobijo/domain/cover/claims/articles';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { paths } from '@/lib/paths';
import { BENEFIT_ARTICLES } from './benefit-articles';
import type { LegalDocument } from './document';
import { PRIVACY } from './privacy/privacy';
import { TERMS } from './terms/terms';

const SOURCES = import.meta.glob<string>('./{terms,privacy}/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Names that happen to be numbers: laws and their articles, study codes, the month of revision. */
const CITATIONS = /N° \d\d\.\d{3}|artículo \d+|\d\d\.\d\d\.\d\d|^\d{4}-\d\d$/g;
const FIGURE =
  /\d|\b(dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veint\w+|treinta|(cuar|cincu|ses|set|och|nov)enta|cien(to)?|mil|millones|doble|mitad)\b|\b(un|una) (hora|semana|mes|año)\b|de un día\b/i;

/** Every literal in a source file that states a figure. Array indexes state none. */
function typedFigures(source: string) {
  const found: string[] = [];
  function visit(node: ts.Node) {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    const isNumber = ts.isNumericLiteral(node) && !ts.isElementAccessExpression(node.parent);
    if ((isText || isNumber) && FIGURE.test(node.text.replace(CITATIONS, '')))
      found.push(node.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('text.ts', source, ts.ScriptTarget.Latest, true));
  return found;
}

const articlesOf = ({ parts }: LegalDocument) => parts.flatMap(({ articles }) => articles);
const idsOf = (text: LegalDocument) => [...text.parts, ...articlesOf(text)].map(({ id }) => id);

describe('figures', () => {
  test.each([
    "'dentro de los 30 días'",
    '`${a} o 5 años`',
    'days(30)',
    "'treinta días'",
    "'un mes antes'",
  ])('the check catches %s', (source) => expect(typedFigures(source)).toHaveLength(1));

  test('none is typed into the legal text', () => {
    expect(Object.keys(SOURCES)).toEqual(
      expect.arrayContaining(['./terms/terms.ts', './privacy/privacy.ts']),
    );
    expect(Object.values(SOURCES).flatMap(typedFigures)).toEqual([]);
  });
});

test('the general conditions are 29 numbered articles, and the last is arbitration', () => {
  const general = TERMS.parts.find(({ numberedAs }) => numberedAs === 'Artículo')!;
  expect(general.articles).toHaveLength(29);
  expect(general.articles.at(-1)!.title).toBe('Arbitraje');
});

test.each(WAITING_PERIODS)('the article for $id states its waiting period', ({ id, days }) => {
  const article = articlesOf(TERMS).find((each) => each.id === BENEFIT_ARTICLES[id]);
  expect(JSON.stringify(article?.body)).toContain(`**${days}\u00a0días**`);
});

describe.each([TERMS, PRIVACY])('$title', (text) => {
  test('ids are unique and readable', () => {
    const ids = idsOf(text);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  });

  test('every link to an article leads to one', () => {
    const targets = { '': text, [paths.terms]: TERMS, [paths.privacy]: PRIVACY };
    const links = [...JSON.stringify(text).matchAll(/\]\(([a-z/]*)#([^)]*)\)/g)];
    expect(links).not.toHaveLength(0);
    const broken = links.filter(([, path, id]) => !idsOf(targets[path!]!).includes(id!));
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test('every article that a rejected claim can cite is in the terms, under that title', () => {
  const articles = TERMS.parts.flatMap((part) => part.articles);
  expect(Object.fromEntries(articles.map(({ id, title }) => [id, title]))).toMatchObject(
    ARTICLE_TITLES,
  );
});
