// `npm run web` is `npm start -- serve`.
if (process.argv[2] === '--') process.argv.splice(2, 1);
process.argv.splice(2, 0, 'serve');
await import('./start.js');
