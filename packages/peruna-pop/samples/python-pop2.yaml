# These samples are model-written and model-labelled.
version: 1
exercise: pop2
samples:
  - name: python-class
    about: A dataclass and an enum, dealt by SystemRandom's sample.
    from: samples/python-class
  - name: python-negative-index
    about: Takes 0 and negative numbers, which Python counts from the end of the list.
    from: python/src
    edits:
      - { file: pop2.py, find: "number < 1 or number > BALLOONS", replace: "number > BALLOONS" }
    fails: [range]
  - name: python-popped-set
    about: Records the popped balloons in a set, and not in a second list.
    from: python/src
    edits:
      - { file: pop2.py, find: "[False] * BALLOONS", replace: "set()" }
      - { file: pop2.py, find: "popped[number - 1] = True", replace: "popped.add(number)" }
      - { file: pop2.py, find: "popped[number - 1]", replace: "number in popped", all: true }
    fails: [arrays]
