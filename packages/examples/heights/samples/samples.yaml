# These samples are model-written and model-labelled.
version: 1
exercise: heights
samples:
  - { name: arrow-functions-and-a-demo, from: samples/arrows }
  - name: starts-from-sea-level
    from: java/src
    edits: [{ file: Heights.java, find: "top = heights[0]", replace: top = 0 }]
    fails: [highest]
  - name: reverses-a-copy
    from: python/src
    edits: [{ file: heights.py, find: heights.reverse(), replace: "heights = heights[::-1]" }]
    fails: [reverse]
  - name: last-stretch-missed
    from: src
    edits: [{ file: Heights.ts, find: post < heights.length, replace: post < heights.length - 1 }]
    fails: [climb]
