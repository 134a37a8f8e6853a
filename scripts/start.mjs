// The command line, for `npm start` and `npm run home`. npm hands a signal only to the shell that runs its script,
// which may die without passing it on, and cmd.exe has no `exec` to get that shell out of the way.
const shell = process.ppid;
let isInterrupted = false;

// Where the shell does step aside, Ctrl+C comes twice, from the terminal and from npm, and must count once.
process.on('SIGINT', () => {
  isInterrupted = true;
});

// Only a server that has started and is not yet stopping listens to this, so it can be repeated.
setInterval(() => (isInterrupted || process.ppid !== shell) && process.emit('SIGTERM', 'SIGTERM'), 100).unref();

// Loading takes a while, in which the shell may already die, so it comes last.
await import('tsx');
await import('../src/cli/main.ts');
