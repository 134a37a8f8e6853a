import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

interface MenuItemProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onPress: () => void;
}

export function MenuItem({ icon: Icon, label, onPress }: MenuItemProps): ReactElement {
  return (
    <button type="button" className="menu-item" onClick={onPress}>
      <Icon aria-hidden />
      {label}
    </button>
  );
}
