import { LogOut } from 'lucide-react';
import { useLogout } from './use-logout';
import { Button } from '@/ui/button';

export function LogoutButton() {
  const logout = useLogout();
  return (
    <Button variant="ghost" size="sm" icon={LogOut} data-leaves onClick={logout}>
      Cerrar sesión
    </Button>
  );
}
