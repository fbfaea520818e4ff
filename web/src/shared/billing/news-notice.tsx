import type { MemberNews } from '@cobijo/domain/billing/ledger/member-news';
import { settings } from '@cobijo/domain/shared/settings';
import type { ComponentProps } from 'react';
import { Notice } from '@/ui/notice';

interface NewsNoticeProps extends Pick<ComponentProps<typeof Notice>, 'tone' | 'action'> {
  news: MemberNews;
  /** When to write to us, such as "Si cree que es un error". */
  writeWhen?: string;
}

export const WriteToUs = ({ when }: { when: string }) => (
  <>
    {when}, escríbanos a <a href={`mailto:${settings.emails.support}`}>{settings.emails.support}</a>
    .
  </>
);

export const NewsNotice = ({ news, writeWhen, ...notice }: NewsNoticeProps) => (
  <Notice title={news.title} {...notice}>
    {news.paragraphs.map((paragraph) => (
      <p key={paragraph}>{paragraph}</p>
    ))}
    {writeWhen && (
      <p>
        <WriteToUs when={writeWhen} />
      </p>
    )}
  </Notice>
);
