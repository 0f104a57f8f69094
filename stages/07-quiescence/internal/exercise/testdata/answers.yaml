right:
  - name: fail-hard
    in: Quiescer.Quiesce
    edits:
      - rewrite: return q.Cutoff
        as: return q.Cutoff(beta)
      - swap: q.Leave(best)
        for: q.Leave(alpha)

wrong:
  - name: must capture
    in: Quiescer.Quiesce
    edits:
      - rewrite: if !b.InCheck()
        as: |
          if len(forcing(b, depth)) == 0 || depth == LastDepth {
          return q.Leaf(q.evaluate(b))
          }
    says: nobody has to make it

  - name: stands pat in check
    in: Quiescer.Quiesce
    edits:
      - swap: "!b.InCheck()"
        for: "true"
    says: cannot stand pat

  - name: missed negation
    in: Quiescer.Quiesce
    edits:
      - swap: -q.Quiesce
        for: q.Quiesce
    says: negate it

  - name: no last depth
    in: Quiescer.Quiesce
    edits:
      - swap: " || depth == LastDepth"
        for: ""
    says: At LastDepth

  - name: standing pat leaves alpha
    in: Quiescer.Quiesce
    edits:
      - drop: alpha = max
    says: raise alpha
