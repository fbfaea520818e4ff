/** Something that stands between the checkout and production, and what to do about it. */
export interface Finding {
  subject: string;
  fault: string;
  remedy: string;
}

interface Section {
  title: string;
  findings: Finding[];
}

export function formatSection({ title, findings }: Section, mark = '✗'): string {
  if (findings.length === 0) return `✓ ${title}`;
  const lines = findings.map(
    ({ subject, fault, remedy }) => `    ${subject} ${fault}.\n      ${remedy}`,
  );
  return [`${mark} ${title}`, ...lines].join('\n');
}
