wrong:
  - name: must recapture
    in: recapture
    edits:
      - swap: "max(0, "
        for: "max(-engine.Mate, "
    says: nobody has to recapture

  - name: margin the wrong way
    in: FarAhead
    edits:
      - swap: standing-
        for: standing+
    says: below beta as it is

  - name: checks pruned
    in: Hopeless
    edits:
      - swap: " || b.GivesCheck(move)"
        for: ""
    says: it gives check
