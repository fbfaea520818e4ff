import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { ExportDialog } from './export-dialog';

export function ExportButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" icon={Download} onClick={() => setOpen(true)}>
        Exportar nómina
      </Button>
      {isOpen && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
