import { existsSync } from 'node:fs';
import { fromRoot } from '../launcher/paths';
import type { Finding } from './finding';

interface Content {
  /** The blocks of the public site that are still marked as samples. */
  samples: string[];
  form: { version: string; sampleNotice: string };
}

export function checkContent({ samples, form }: Content): Finding[] {
  const findings = samples.map((name) => ({
    subject: `${name} in web/src/content/samples.ts`,
    fault: 'is made up',
    remedy: 'Put in your own, then set its isSample to false.',
  }));
  if (form.sampleNotice !== '' || /ejemplo/i.test(form.version)) {
    findings.push({
      subject: 'The health declaration in domain/src/cover/declarations/declaration-form.ts',
      fault: 'is still the sample',
      remedy: "Put in the insurer's questions, give it a new version, and empty its sampleNotice.",
    });
  }
  return findings;
}

const LOGO = 'web/src/content/media/ssn-logo';

export function checkRegulatorLogo(): Finding[] {
  if (['svg', 'png'].some((type) => existsSync(fromRoot(`${LOGO}.${type}`)))) return [];
  const remedy = `Save the one for dark backgrounds as ${LOGO}.svg or .png.`;
  return [{ subject: "The Superintendencia de Seguros' logo", fault: 'is missing', remedy }];
}

/** Loaded late, because the texts quote the settings and cannot be built while a group is missing. */
export async function checkOurContent(): Promise<Finding[]> {
  const { SAMPLE_CONTENT } = await import('../../web/src/content/samples');
  try {
    const { DECLARATION_FORM } = await import('@cobijo/domain/cover/declarations/declaration-form');
    return checkContent({ samples: SAMPLE_CONTENT, form: DECLARATION_FORM });
  } catch (error) {
    const unread = {
      subject: 'domain/src/cover/declarations/declaration-form.ts',
      fault: `could not be read (${String(error)})`,
      remedy: 'Mend that file, or the missing settings that it quotes.',
    };
    const form = { version: '', sampleNotice: '' };
    return [...checkContent({ samples: SAMPLE_CONTENT, form }), unread];
  }
}
