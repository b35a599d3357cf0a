packages:
  - packages/*
  - apps/*
  - grader

# Lets `npm start` and `npm test` install first on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
  tree-sitter-java: false
