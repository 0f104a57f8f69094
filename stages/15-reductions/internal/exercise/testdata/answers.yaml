wrong:
  - name: endless extension
    in: Extension
    edits:
      - swap: " && ply+depth < longestLine"
        for: ""
    says: go on for ever

  - name: checks reduced
    in: Reduction
    edits:
      - swap: " || b.InCheck()"
        for: ""
    says: it gives check

  - name: a glance believed
    in: Searcher.try
    edits:
      - swap: ; score <= alpha {
        for: ; true {
    says: you believed it
