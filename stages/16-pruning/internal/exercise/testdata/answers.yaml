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

mutants:
  "The order of the arguments of max and min means nothing":
    - "recapture: return max(material.Value(victim)-recapture(b, side.Other(), sq, kind, occupied), 0)"
  "It is a margin that differs by one centipawn, and margins are the learner's to choose":
    - "FarAhead: return depth <= aheadDepth && !engine.IsMate(beta) && standing-aheadMargin*depth > beta"
    - "Hopeless: return futile || Exchange(b, move) <= -exchangeMargin*depth"
  "With aheadDepth at 1, the depth is 1":
    - "FarAhead: return depth <= aheadDepth && !engine.IsMate(beta) && standing-aheadMargin/depth >= beta"
    - "FarAhead: return depth <= aheadDepth && !engine.IsMate(beta) && standing-aheadMargin >= beta"
  "The search does not ask about its first move":
    - "Hopeless: if depth > marginDepth || b.InCheck() || b.GivesCheck(move)"
    - "Hopeless: if tried == -1 || depth > marginDepth || b.InCheck() || b.GivesCheck(move)"
