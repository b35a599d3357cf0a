# These samples are model-written and model-labelled.
version: 1
exercise: pop3
samples:
  - name: python-script
    about: A script with a star import, a redraw loop and a bare except round its input.
    from: samples/python-script
  - name: python-range-stops-short
    about: The range of amounts leaves out its end, so $1000 never comes.
    from: samples/python-script
    edits:
      - { file: Pop3.py, find: "1001", replace: "1000" }
    fails: [values]
  - name: python-fixed-seed
    about: Seeds its dice with 42, so every game has the same layout.
    from: python/src
    edits:
      - { file: pop3.py, find: "    inflate()", replace: "    random.seed(42)\n    inflate()" }
    fails: [random]
