wrong:
  - name: wins for the wrong side
    in: node.record
    edits:
      - swap: 1 - share
        for: share
    says: You avoid it

  - name: no curiosity
    in: node.mostPromising
    edits:
      - swap: exploration*
        for: 0*
    says: those that are neglected

  - name: no logarithm
    in: node.mostPromising
    edits:
      - swap: ln(n.visits)
        for: float64(n.visits)
    says: by the logarithm

mutants:
  "Any negative sign gives minus infinity":
    - "node.mostPromising: best, highest := &n.children[0], math.Inf(-2)"
  "Of two that tie, either will do":
    - "node.mostPromising: if bound >= highest"
