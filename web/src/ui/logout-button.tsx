import { LogOut } from 'lucide-react';
import { useLogout } from '@/lib/session/use-logout';
import { Button } from './button';

export function LogoutButton() {
  const logout = useLogout();
  return (
    <Button variant="ghost" size="sm" icon={LogOut} data-leaves onClick={logout}>
      Cerrar sesión
    </Button>
  );
}
