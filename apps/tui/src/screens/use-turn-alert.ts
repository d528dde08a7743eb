import { isOwnTurn, onOwnTurn } from '@parlour/client/live';
import { t } from '@parlour/engine';
import type { LiveRoom, RoomSnapshot } from '@parlour/online';
import { useEffect } from 'react';
import { alertSequence } from '../terminal/notification.ts';
import { useServices, useSettings } from '../ui/services.ts';

/** Tells someone who is in another window that it is their turn, as far as their setting allows. */
export function useTurnAlert(room: LiveRoom, snapshot: RoomSnapshot): void {
  const { terminal } = useServices();
  const { turnAlert } = useSettings();
  const title = isOwnTurn(snapshot) ? t('Your move - Parlour') : 'Parlour';
  useEffect(() => {
    terminal.setTitle(turnAlert === 'none' ? undefined : title);
  }, [terminal, turnAlert, title]);
  useEffect(() => () => terminal.setTitle(undefined), [terminal]);
  useEffect(() => {
    const alert = (): void => terminal.write(alertSequence(t('It is your move.'), process.env));
    return turnAlert === 'all' ? onOwnTurn(room, alert) : undefined;
  }, [terminal, turnAlert, room]);
}
