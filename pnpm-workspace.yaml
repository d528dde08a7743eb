packages:
  - packages/*
  - apps/*
  - examples/*

# node-pty is left out on purpose: only the tests build it, so playing needs no compiler.
ignoredBuiltDependencies:
  - esbuild
  - node-pty

updateNotifier: false
