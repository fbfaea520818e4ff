import { SiteFooter } from '@/features/public/site-frame/site-footer';
import { SiteHeader } from '@/features/public/site-frame/site-header';
import { LanguageSelect } from '@/features/public/telemedicine/language-select';
import { TelemedicinePage } from '@/features/public/telemedicine/telemedicine-page';
import { TRANSLATIONS } from '@/features/public/telemedicine/translations';
import { anchors, telemedicinePaths, type Language } from '@/lib/paths';

/** It has a frame of its own, because its header and footer change language with it. */
export function TelemedicineScreen({ language }: { language: Language }) {
  const texts = TRANSLATIONS[language];
  const { frame } = texts;
  const links = [
    { label: frame.telemedicine, to: `#${anchors.telemedicine}` },
    { label: texts.security.eyebrow, to: `#${anchors.security}` },
    { label: frame.contact, to: `#${anchors.contact}` },
  ];
  return (
    <>
      <SiteHeader
        texts={frame}
        links={links}
        action={<LanguageSelect label={texts.language} path={telemedicinePaths[language]} />}
      />
      <TelemedicinePage texts={texts} />
      <SiteFooter texts={frame} />
    </>
  );
}
