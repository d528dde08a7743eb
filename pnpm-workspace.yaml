packages:
  - packages/*
  - apps/*
  - examples/*
  - scripts

# Every package uses these tools of scripts/package.json. If the root named them, npm would fetch them all before an
# install from a git URL, only for pnpm to fetch them again.
publicHoistPattern:
  - '@arethetypeswrong/core'
  - '@types/node'
  - knip
  - oxfmt
  - oxlint
  - oxlint-tsgolint
  - publint
  - tsx
  - turbo
  - typescript-native
  - vite
  - vitest

# Both come with their binaries, so nothing needs a compiler. For Linux, node-pty's are only in its 1.2 betas.
ignoredBuiltDependencies:
  - esbuild
  - node-pty

# With two versions of TypeScript about, this optional peer would put two copies of Valibot in the web app.
overrides:
  valibot>typescript: '-'

updateNotifier: false
