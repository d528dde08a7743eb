#!/usr/bin/env node
import { installGames } from './games/installed.ts';
import { GAMES } from './games/list.ts';
import { runCommand } from './verbs/dispatch.ts';

installGames(GAMES);
void runCommand(process.argv.slice(2));
