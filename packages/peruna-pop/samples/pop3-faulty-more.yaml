# These samples are model-written and model-labelled.
version: 1
exercise: pop3
samples:
  - name: ts-no-value-method
    about: getBalloonValue has another name.
    from: src
    edits:
      - file: Pop3.ts
        find: 'getBalloonValue'
        replace: 'roll'
        all: true
    fails: [methods]
