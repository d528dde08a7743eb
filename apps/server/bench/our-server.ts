// Usage: our-server PORT DATABASE. Every benchmark's players come from one address, so its limits are lifted.
import { games } from '@parlour/engine';
import { startServer } from '@parlour/server';
import { reportToParent } from './support.ts';

const [port, database = ''] = process.argv.slice(2);
const limits = { socketsPerAddress: Infinity, roomsPerAddress: Infinity };
void startServer({ games: [games.othello], database, port: Number(port), limits }).then(reportToParent);
