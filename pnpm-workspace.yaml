packages:
  - packages/*
  - apps/*
  - examples/*

# node-pty is left out on purpose: only the tests build it, so playing needs no compiler.
ignoredBuiltDependencies:
  - esbuild
  - node-pty

# With two versions of TypeScript about, this optional peer would put two copies of Valibot in the web app.
overrides:
  valibot>typescript: '-'

updateNotifier: false
