import { buildProgram } from './lib/workspace.js';

// npm runs this to install from a git URL. pnpm runs it after every install, including the one that a build starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) buildProgram();
