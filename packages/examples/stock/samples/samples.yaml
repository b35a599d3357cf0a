# These samples are model-written and model-labelled.
version: 1
exercise: stock
samples:
  - { name: lists-each-line-as-it-reads, from: samples/listing }
  - name: order-never-closed
    from: samples/listing
    edits: [{ file: Stock.java, find: out.close();, replace: "" }]
    fails: [order]
  - name: counts-the-lines
    from: src
    edits: [{ file: Stock.ts, find: total += left, replace: total += 1 }]
    fails: [total, handout]
