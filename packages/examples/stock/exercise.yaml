# yaml-language-server: $schema=../../../grader/dist/exercise.schema.json
version: 1
id: stock
title: Taking stock
summary: Reading one file and writing another
entry: Stock
checks:
  - id: total
    rule: It shows how many things there are in all
    points: 4
    hint: Is the last line of the file counted?
    files:
      - &stock
        name: stock.txt
        lines: [{ repeat: [1, 8], of: [[{ word: [5, 8] }, { int: [0, 12] }]] }]
    same: numbers
  - id: order
    rule: order.txt names the items that are running out
    points: 5
    hint: Is 5 fewer than 5? Is the old order replaced, and the file closed before the program ends?
    files: [*stock, { name: order.txt, lines: [paper] }]
    writes: order.txt
  - id: handout
    rule: It works on the stock.txt that you were given
    files: stock.txt
    same: numbers
