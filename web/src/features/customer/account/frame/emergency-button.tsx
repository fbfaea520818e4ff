import { Phone, Siren } from 'lucide-react';
import { useEffect, useState } from 'react';
import { EMERGENCIES } from '@/content/emergencies';
import { telephoneLink } from '@/lib/telephone-link';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import styles from './emergency.module.css';

/** The live account replaces the saved one, frame and all, and must not close the numbers. */
let isOnScreen = false;

function noteOnScreen() {
  isOnScreen = true;
  return () => {
    isOnScreen = false;
  };
}

export function EmergencyButton() {
  const [isOpen, setOpen] = useState(() => isOnScreen);
  useEffect(() => (isOpen ? noteOnScreen() : undefined), [isOpen]);
  return (
    <>
      <Button size="sm" icon={Siren} className={styles.opener} onClick={() => setOpen(true)}>
        {EMERGENCIES.title}
      </Button>
      {isOpen && (
        <Dialog title={EMERGENCIES.title} onClose={() => setOpen(false)}>
          <p>{EMERGENCIES.lead}</p>
          {EMERGENCIES.numbers.map(({ number, name }) => (
            <a key={number} href={telephoneLink(number)} className={styles.number}>
              <strong>{number}</strong> <span>{name}</span>
              <Phone size={24} />
            </a>
          ))}
        </Dialog>
      )}
    </>
  );
}
