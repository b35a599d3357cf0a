# yaml-language-server: $schema=../../../grader/dist/exercise.schema.json
version: 1
id: rainfall
title: Rainfall
summary: A loop that runs until a sentinel
entry: Rainfall
checks:
  - id: figures
    rule: It shows the total, the most and the average
    points: 7
    hint: Is the -1 a day? Is a 0? Does your division keep the fraction?
    type: [{ repeat: [1, 8], of: [{ int: [0, 60] }] }, -1]
    same: numbers
  - id: one-decimal
    rule: The average has one decimal
    hint: What does your program show for a third?
    needs: figures
    # These averages are never whole, so none may be shown without its decimal.
    type: [{ one-of: [1, 4, 17] }, { one-of: [3, 12, 30] }, { one-of: [0, 9, 24] }, -1]
    same: numbers
    decimals: 1
  - id: no-days
    rule: It says "no days" when there are none, and only then
    points: 2
    hint: What do you divide by when the first answer is -1?
    type: [{ repeat: [0, 2], of: [{ int: [0, 9] }] }, -1]
    same: { phrases: [no days] }
