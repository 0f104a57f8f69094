wrong:
  - name: phase backwards
    in: Taper
    edits:
      - body: return (int(w.End)*phase + int(w.Middle)*(FullPhase-phase)) / FullPhase
    says: counts down

  - name: neighbours on one rank only
    in: judge.weakPawns
    edits:
      - swap: files(pawns)
        for: pawns
    says: anywhere on a next file

  - name: next files ignored
    in: judge.passedPawns
    edits:
      - swap: " | beside(guarded)"
        for: ""
    says: from a next file too

mutants:
  "A file has as many doubled pawns counted from either end":
    - "judge.weakPawns: j.add(side, DoubledPawn, (pawns & ahead(0, pawns)).Count())"
