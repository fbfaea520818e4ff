import { Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { SidebarTool } from '@/ui/sidebar';
import { SearchDialog } from './search-dialog';

const isShortcut = ({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) =>
  code === 'KeyK' && (ctrlKey || metaKey) && !altKey && !shiftKey;

/** The search that every staff screen has. It reads nothing until something is typed. */
export function QuickSearch() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function open(event: KeyboardEvent) {
      if (!isShortcut(event)) return;
      event.preventDefault();
      // Leaving for a result would lose what is typed in an open form.
      if (!document.querySelector('dialog[open]')) setOpen(true);
    }
    window.addEventListener('keydown', open);
    return () => window.removeEventListener('keydown', open);
  }, []);
  return (
    <>
      <SidebarTool
        icon={Search}
        label="Buscar persona"
        shortcut={navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}
        aria-keyshortcuts="Control+K Meta+K"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {/* Outside the sidebar, whose colours are for a dark ground. */}
      {isOpen && createPortal(<SearchDialog onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
