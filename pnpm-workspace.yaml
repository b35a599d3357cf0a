packages:
  - packages/*
  - apps/*
  - grader
  - grader/checks
  - grader/engine
  - grader/runners
  - grader/support
  - grader/workbench

# Lets `npm start` and `npm test` install first on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
  tree-sitter-java: false
  tree-sitter-python: false
