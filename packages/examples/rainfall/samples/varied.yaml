# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: rainfall
audit-only: true
samples:
  - name: python-list-and-mean
    from: samples/varied/python-list-and-mean
  - name: python-list-and-mean-stops-on-dry-day
    from: samples/varied/python-list-and-mean
    edits:
      - { file: rainfall.py, find: "x == -1", replace: "x <= 0" }
    fails: [figures, no-days]
