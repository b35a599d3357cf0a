# Model-written and model-labelled.
version: 1
exercise: validator
samples:
  - { name: java-try-and-catch, from: samples/java-try-and-catch }
  - name: java-casts-a-double
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'Integer.parseInt(ask(prompt))', replace: '(int) Double.parseDouble(ask(prompt))' }
    fails: [int]
  - name: java-refuses-the-maximum
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'n > max', replace: 'n >= max' }
    fails: [int-range]
  - name: java-takes-nan
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'if (Double.isFinite(d)) return d;', replace: 'if (!Double.isInfinite(d)) return d;' }
    fails: [double]
  - name: java-compares-choices-with-double-equals
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'o.equalsIgnoreCase(s)', replace: 'o == s' }
    fails: [choice]
  - name: java-refuses-silently
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'System.out.println("Out of range");', replace: '' }
    fails: [reprompt]
  - name: java-casts-after-adding-the-minimum
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: 'min + (int) (Math.random() * (max - min + 1))', replace: '(int) (min + Math.random() * (max - min + 1))' }
    fails: [random-range]
  - name: java-rounds-the-draw
    from: samples/java-try-and-catch
    edits:
      - { file: Validator.java, find: '(int) (Math.random() * (max - min + 1))', replace: '(int) Math.round(Math.random() * (max - min))' }
    fails: [random-uniform]
