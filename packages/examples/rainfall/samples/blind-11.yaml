# Model-written and model-labelled, from the handout alone.
version: 1
exercise: rainfall
samples:
  - name: blind-11-python-list-and-mean
    from: samples/blind-11/python-list-and-mean
  - name: blind-11-python-list-and-mean-stops-on-dry-day
    from: samples/blind-11/python-list-and-mean
    edits:
      - { file: rainfall.py, find: "x == -1", replace: "x <= 0" }
    fails: [figures, no-days]
