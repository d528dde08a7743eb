// On a busy machine the wall clock also counts waiting for a core. These clocks count only work done.
import { readFileSync } from 'node:fs';

const MS_A_TICK = 10;

/** Makes `performance.now()`, which the search and the arena both read, tell this process's processor time. */
export function useCpuClock(): void {
  performance.now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

/** Another process's processor time, on Linux. */
export function cpuMsOf(pid: number | undefined): number {
  const stat = readFileSync(`/proc/${String(pid)}/stat`, 'utf8');
  const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 14);
  return (Number(user) + Number(system)) * MS_A_TICK;
}
